"""Players who go by simple habits, as most people do.

They count their high cards to bid. Then they try to win tricks until they have enough, and to lose
the rest. Nobody's habits are known exactly, so each occasion has a few, each with its chance.
"""

from math import exp, sqrt

import numpy as np

from ohhell.engine.kernels.bits import EVERY_SUIT, RANKS, SUITED, highest, lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Ints, inlined, kernel
from ohhell.engine.kernels.piles import HIGH, JOKERS, LOW, count_in, without_card
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import (
    BEATING,
    BIDDING,
    BIDS,
    CARDS,
    DECK,
    EVERY_CARD,
    NAMING,
    NO_TRUMP,
    PHASE,
    PLAYERS,
    TAKEN,
    TO_MOVE,
    TRUMP,
)
from ohhell.engine.network.viewpoint import own_cards, seats_behind

THRIFTY, GRABBY = range(2)

_LEAD_TO_WIN, _LEAD_TO_LOSE, _WIN, _WIN_LAST, _CANNOT_WIN, _DUCK, _CANNOT_DUCK, _STUCK = range(8)
_STRONGEST, _HIGHEST, _HIGHEST_PLAIN, _WEAKEST, _LOWEST = range(5)
"""Ways to pick a card. A trump is stronger than any plain card, but may be lower."""
_PICKS = np.array(
    [
        [
            [0.35, 0.20, 0.35, 0.10, 0.00],
            [0.00, 0.00, 0.00, 0.85, 0.15],
            [0.35, 0.00, 0.00, 0.65, 0.00],
            [0.05, 0.00, 0.00, 0.95, 0.00],
            [0.00, 0.00, 0.03, 0.97, 0.00],
            [0.60, 0.15, 0.20, 0.05, 0.00],
            [0.15, 0.00, 0.00, 0.85, 0.00],
            [0.70, 0.00, 0.00, 0.30, 0.00],
        ],
        [
            [0.70, 0.20, 0.10, 0.00, 0.00],
            [0.00, 0.00, 0.00, 0.85, 0.15],
            [0.90, 0.00, 0.00, 0.10, 0.00],
            [0.70, 0.00, 0.00, 0.30, 0.00],
            [0.00, 0.00, 0.00, 1.00, 0.00],
            [0.60, 0.10, 0.10, 0.20, 0.00],
            [0.15, 0.00, 0.00, 0.85, 0.00],
            [0.35, 0.00, 0.00, 0.65, 0.00],
        ],
    ],
    np.float32,
)
"""By habit, occasion and pick."""
_GRABS_WHEN_OVER = (0.5, 0.7)
"""By habit: how often one who has gone over the bid then tries for more."""
SLIP = 0.06
"""How often any legal card is played instead."""


@inlined
def _ranks_in(cards: int) -> int:
    return (cards | cards >> 16 | cards >> 32 | cards >> 48) & RANKS


@inlined
def _highest_of(cards: int) -> int:
    return cards & EVERY_SUIT << highest(_ranks_in(cards))


@inlined
def _lowest_of(cards: int) -> int:
    return cards & EVERY_SUIT << lowest(_ranks_in(cards))


@inlined
def _picked(pick: int, cards: int, trumps: int) -> int:
    """Several cards, where suits tie."""
    if cards & JOKERS:
        wanted = HIGH if pick == _STRONGEST else LOW if pick == _LOWEST else 0
        if cards & wanted or not cards & SUITED:
            last_resort = LOW if pick >= _WEAKEST else HIGH
            return cards & wanted or cards & last_resort or cards
        cards &= SUITED
    if pick == _STRONGEST:
        return _highest_of(cards & trumps or cards)
    if pick == _HIGHEST:
        return _highest_of(cards)
    if pick == _HIGHEST_PLAIN:
        return _highest_of(cards & ~trumps or cards)
    return _lowest_of(cards & ~trumps or cards) if pick == _WEAKEST else _lowest_of(cards)


@inlined
def _occasion(state: Ints, legal: int, keen: bool) -> tuple[int, int]:
    """And the cards to pick from."""
    if state[BEATING] == EVERY_CARD:
        return _LEAD_TO_WIN if keen else _LEAD_TO_LOSE, legal
    winners, last = legal & state[BEATING], seats_behind(state) == 0
    if keen:
        return (_WIN_LAST if last else _WIN, winners) if winners else (_CANNOT_WIN, legal)
    if winners != legal:
        return _DUCK, legal & ~winners
    return _STUCK if last else _CANNOT_DUCK, legal


@inlined
def _add_picks(state: Ints, habit: int, keen: bool, share: float, chances: Floats) -> None:
    legal = legal_moves(state)
    occasion, pool = _occasion(state, legal, keen)
    for pick in range(_PICKS.shape[2] if share else 0):
        cards = _picked(pick, pool, suit_mask(state[TRUMP]))
        each = share * _PICKS[habit, occasion, pick] / size(cards)
        while cards:
            chances[size(legal & (cards & -cards) - 1)] += each
            cards &= cards - 1


@kernel
def card_chances(state: Ints, habit: int, chances: Floats) -> None:
    """Of each legal card, in order."""
    count, seat = size(legal_moves(state)), state[TO_MOVE]
    for index in range(count):
        chances[index] = SLIP / count
    need = state[BIDS + seat] - state[TAKEN + seat]
    keen = _GRABS_WHEN_OVER[habit] if need < 0 else 1.0 * (need > 0)
    _add_picks(state, habit, True, (1 - SLIP) * keen, chances)
    _add_picks(state, habit, False, (1 - SLIP) * (1 - keen), chances)


@kernel
def counted_tricks(state: Ints) -> float:
    """High cards and trumps look like tricks, and less so at a big table."""
    (hand, spares), ranks = own_cards(state), _ranks_in(state[DECK])
    if not hand:
        return state[CARDS] / state[PLAYERS]  # type: ignore[no-any-return]
    crowd, total = state[PLAYERS] / 4, 1.0 * count_in(hand, spares, HIGH)
    hand &= SUITED
    while hand:
        card = lowest(hand)
        hand, spares = without_card(hand, spares, card)
        height = size(ranks & (2 << (card & 15)) - 1) / size(ranks)
        if card >> 4 == state[TRUMP]:
            total += (0.2 + 0.8 * height) ** crowd
        else:
            total += height ** (6 * crowd) * (0.9 if state[TRUMP] >= NO_TRUMP else 0.7)
    return total


@inlined
def bid_chances(state: Ints, aim: float, chances: Floats) -> None:
    """Of each legal bid, in order, for one who counts on about `aim` tricks."""
    legal, count, total = legal_moves(state), 0, 0.0
    spread = 0.16 + 0.11 * sqrt(state[CARDS])
    while legal:
        off = abs(lowest(legal) - aim) / spread
        # The tails are long, since people count in many ways.
        chances[count] = exp(max(2 - 2 * off, -60.0) if off > 2 else -off * off / 2)
        total += chances[count]
        legal &= legal - 1
        count += 1
    for index in range(count):
        chances[index] /= total


@inlined
def naming_chances(state: Ints, chances: Floats) -> None:
    (hand, spares), total = own_cards(state), 0.0
    for suit in range(4):
        chances[suit] = 8.0 ** count_in(hand, spares, suit_mask(suit))
        total += chances[suit]
    for suit in range(4):
        chances[suit] /= total


@kernel
def habit_chances(state: Ints, habit: int, boldness: float, chances: Floats) -> int:
    """Of each legal move, in order. Counts them. A boldness of 1 is a bid too many in ten cards."""
    if state[PHASE] == BIDDING:
        bid_chances(state, counted_tricks(state) + boldness * sqrt(state[CARDS] / 10), chances)
    elif state[PHASE] == NAMING:
        naming_chances(state, chances)
    else:
        card_chances(state, habit, chances)
    return size(legal_moves(state))
