"""The outputs that speak for a move.

A card has one for each way of describing it, such as "the cheapest that takes over the trick". Most
leave out the suit's slot, so that what is learned of one suit holds for the others.
"""

from ohhell.engine.kernels.bits import highest, size, suit_mask
from ohhell.engine.kernels.compiled import Indices, Ints, inlined
from ohhell.engine.kernels.piles import JOKERS, LOW_JOKER
from ohhell.engine.kernels.play import legal_cards
from ohhell.engine.kernels.state import (
    BEATING,
    BID_TOTAL,
    BIDDING,
    BIDS_MADE,
    CARDS,
    DECKS,
    EVERY_CARD,
    HANDS,
    LED,
    NAMING,
    PHASE,
    PLAYERS,
    SEALED,
    STANDING,
    TO_MOVE,
    TRICKS_LEFT,
    TRUMP,
    TWINS,
    VOIDS,
    count_of,
    seat_after,
)
from ohhell.engine.network import layout
from ohhell.engine.network.viewpoint import (
    clipped,
    is_loath,
    others_cards,
    own_cards,
    seats_behind,
    slot_of,
)

MOST_OUTPUTS = 9


@inlined
def list_outputs(state: Ints, slots: int, move: int, outputs: Indices) -> int:
    """Fill `outputs`, and count them."""
    if state[PHASE] == NAMING:
        outputs[0] = layout.NAMING_OF + slot_of(slots, move)
        return 1
    if state[PHASE] == BIDDING:
        outputs[0] = layout.BID_OF + move
        outputs[1] = layout.BID_BALANCE + clipped(_overbid(state, move) + 4, 0, 8)
        return 2
    if JOKERS >> move & 1:
        _describe_joker(state, move, outputs)
        return 2
    _describe_card(state, slot_of(slots, move >> 4), move, outputs)
    if state[DECKS] == 1:
        return MOST_OUTPUTS - 1
    outputs[MOST_OUTPUTS - 1] = _twin_of(state, move)
    return MOST_OUTPUTS


@inlined
def _twin_of(state: Ints, card: int) -> int:
    """Whether it is gone, held, unseen, or in the trick to be cancelled."""
    held, unseen = own_cards(state)[1] >> card & 1, others_cards(state) >> card & 1
    where = held + 2 * unseen + 3 * (state[STANDING] >> card & 1)
    return layout.CARD_TWIN + 2 * (4 * state[TWINS] + where) + (state[BEATING] >> card & 1)  # type: ignore[no-any-return]


@inlined
def _describe_joker(state: Ints, joker: int, outputs: Indices) -> None:
    kind, others = 4 * (joker == LOW_JOKER), legal_cards(state, False) & ~JOKERS
    is_open, is_lost = state[BEATING] == EVERY_CARD, state[BEATING] == 0
    occasion = 0 if is_open else 1 if is_lost else 2 + (seats_behind(state) == 0)
    instead = 2 * (others & state[BEATING] != 0) + (others & ~state[BEATING] != 0)
    held = count_of(state, HANDS + state[TO_MOVE], 1 << joker)
    outputs[0] = layout.JOKER_CHOICE + 4 * (kind + occasion) + instead
    outputs[1] = (
        layout.JOKER_SUPPLY + 5 * (kind + held - 1) + min((state[TRICKS_LEFT] - held) // 2, 4)
    )


@inlined
def _overbid(state: Ints, bid: int) -> int:
    """By how many tricks the table is likely to be overbid."""
    heard = state[SEALED] == 0
    to_hear = state[PLAYERS] - 1 - state[BIDS_MADE] * heard
    expected = (2 * to_hear * state[CARDS] + state[PLAYERS]) // (2 * state[PLAYERS])
    return bid + state[BID_TOTAL] * heard + expected - state[CARDS]  # type: ignore[no-any-return]


@inlined
def _describe_card(state: Ints, slot: int, card: int, outputs: Indices) -> None:
    bit, suit = 1 << card, suit_mask(card >> 4)
    above, below = suit & -(2 << card), suit & (bit - 1)
    mine = state[HANDS + state[TO_MOVE]] & suit
    others = others_cards(state) & suit
    is_trump = card >> 4 == state[TRUMP]
    following = state[BEATING] != EVERY_CARD
    occasion = 3 * is_trump + following * (1 + (suit != state[LED]))

    winners = mine & state[BEATING]
    wins = winners & bit != 0
    nearest = (winners & below if wins else mine & ~winners & above) == 0
    ends = 2 * (mine & above == 0) + (mine & below == 0)
    guards = 3 * (4 * is_trump + min(size(mine & below), 3)) + min(size(mine & above), 2)
    rest = mine & ~bit | own_cards(state)[1] & bit
    top_left = min(size(others & -(2 << highest(rest | 1))), 4) if rest else 5
    bottom_left = min(size(others & ((rest & -rest) - 1)), 5)

    outputs[0] = layout.CARD + 13 * slot + size((mine | others) & above)
    outputs[1] = layout.CARD_IN_HAND + 16 * slot + 4 * ends + 2 * wins + nearest
    outputs[2] = layout.CARDS_ABOVE + 9 * occasion + min(size(others & above), 8)
    outputs[3] = layout.CARDS_BELOW + 9 * occasion + min(size(others & below), 8)
    outputs[4] = layout.CARD_GUARDS + 5 * guards + min((2 * size(others & above) + 2) // 3, 4)
    outputs[5] = (
        layout.SUIT_SHAPE
        + 6 * (4 * is_trump + min(size(rest), 3))
        + min((size(others) + 1) // 2, 5)
    )
    outputs[6] = layout.SUIT_VOIDS + 9 * occasion + _voids_in(state, suit)
    outputs[7] = layout.SUIT_REST + 36 * is_trump + 6 * top_left + bottom_left


@inlined
def _voids_in(state: Ints, suit: int) -> int:
    """How many rivals are out of the suit: up to two who want no trick, and up to two others."""
    loath = others = 0
    for step in range(1, state[PLAYERS]):
        seat = seat_after(state, state[TO_MOVE], step)
        void = state[VOIDS + seat] & suit != 0
        loath += void & is_loath(state, seat)
        others += void & (not is_loath(state, seat))
    return 3 * min(loath, 2) + min(others, 2)
