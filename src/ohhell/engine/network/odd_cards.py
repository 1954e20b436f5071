"""What the network is shown of twins and jokers, in a deck that has them."""

from ohhell.engine.kernels.bits import SUITED, lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, kernel
from ohhell.engine.kernels.piles import HIGH, LOW, count_in
from ohhell.engine.kernels.state import (
    BEATING,
    EVERY_CARD,
    IN_TRICK,
    LAST_TWIN,
    LED,
    LIVE,
    PHASE,
    PLAYING,
    SPARES,
    TRUMP,
    TWINS,
    count_of,
)
from ohhell.engine.network import layout
from ohhell.engine.network.sparse import put
from ohhell.engine.network.viewpoint import others_cards, own_cards, slot_of


@kernel
def see_twins(state: Ints, slots: int, active: Indices, values: Floats, n: int) -> int:
    (hand, spares), others, twins = own_cards(state), others_cards(state), state[TWINS]
    n = put(active, values, n, layout.TWO_DECKS + 2 * twins + (state[PHASE] == PLAYING))
    for suit in range(4):
        slot, whole = slot_of(slots, suit), suit_mask(suit)
        both_out, length = state[LIVE + SPARES] & whole & ~hand, count_in(hand, spares, whole)
        n = put(active, values, n, layout.SPARES_OUT + 7 * slot + size(both_out) // 2)
        n = put(active, values, n, layout.LONG_SUIT + slot, max(0, length - 7) / 3)
        paired = hand & whole & (spares | others)
        while paired:
            card = lowest(paired)
            paired &= paired - 1
            group = layout.TWIN_HELD if spares >> card & 1 else layout.TWIN_OUT
            n = put(active, values, n, group + 13 * slot + size(state[LIVE] & whole & -(2 << card)))
    if state[LED] and state[BEATING]:
        # The best card is the highest that does not beat it, among the trumps if there is one.
        every_trump = suit_mask(state[TRUMP])
        suit = state[LED] if every_trump & ~state[BEATING] == 0 else every_trump
        best = ((suit & ~state[BEATING]) + (suit & -suit)) >> (twins != LAST_TWIN) & SUITED
        n = put(active, values, n, layout.TWIN_OF_BEST + 2 * twins, 1.0 * (others & best != 0))
        n = put(active, values, n, layout.TWIN_OF_BEST + 2 * twins + 1, 1.0 * (hand & best != 0))
    return n


@kernel
def see_jokers(state: Ints, active: Indices, values: Floats, n: int) -> int:
    hand, spares = own_cards(state)
    for kind, joker in enumerate((HIGH, LOW)):
        held, row = count_in(hand, spares, joker), 5 * (2 * kind + (state[PHASE] == PLAYING))
        n = put(active, values, n, layout.JOKERS_HELD + row + held)
        n = put(active, values, n, layout.JOKERS_OUT + row + count_of(state, LIVE, joker) - held)
    if state[IN_TRICK] and state[BEATING] == EVERY_CARD:
        n = put(active, values, n, layout.JOKER_TRICK)
    elif state[BEATING] == 0:
        n = put(active, values, n, layout.JOKER_TRICK + 1 + (state[LED] == 0))
    return n
