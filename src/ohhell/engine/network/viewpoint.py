"""A round from the mover's seat, put so that like positions look alike.

A card is given by its place among the live cards of its suit. Suits are put in slots (trump, the
suit led, then by length), and seats are counted from the mover.
"""

from ohhell.engine.kernels.bits import RANKS, SUITED, size, suit_mask
from ohhell.engine.kernels.compiled import Ints, inlined
from ohhell.engine.kernels.state import (
    BIDS,
    BIDS_MADE,
    BLIND,
    HANDS,
    IN_TRICK,
    LED,
    LIVE,
    PLAYERS,
    SPARES,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    TRUMP,
)
from ohhell.engine.network.layout import NEEDS, SIDES


@inlined
def own_cards(state: Ints) -> tuple[int, int]:
    """The mover's pile, as far as it may be looked at."""
    hand, hidden = HANDS + state[TO_MOVE], state[BLIND] != 0 and bids_to_come(state)
    return (0, 0) if hidden else (state[hand], state[hand + SPARES])


@inlined
def others_cards(state: Ints) -> int:
    """The kinds of card that the mover cannot see, or cannot see all of. Jokers aside."""
    mine, spares = own_cards(state)
    return (state[LIVE] & ~mine | state[LIVE + SPARES] & ~spares) & SUITED  # type: ignore[no-any-return]


@inlined
def bids_to_come(state: Ints) -> bool:
    return state[BIDS_MADE] < state[PLAYERS]  # type: ignore[no-any-return]


@inlined
def _suit_order(state: Ints, suit: int) -> int:
    ranks = own_cards(state)[0] >> 16 * suit & RANKS
    led = (state[IN_TRICK] > 0) & (state[LED] == suit_mask(suit))
    return (suit == state[TRUMP]) << 21 | led << 20 | size(ranks) << 15 | ranks << 2 | suit  # type: ignore[no-any-return]


@inlined
def suit_slots(state: Ints) -> int:
    """The slot of each suit, in two bits each."""
    orders = (
        _suit_order(state, 0),
        _suit_order(state, 1),
        _suit_order(state, 2),
        _suit_order(state, 3),
    )
    slots = 0
    for suit in range(4):
        for other in range(4):
            slots += (orders[other] > orders[suit]) << 2 * suit
    return slots


@inlined
def slot_of(slots: int, suit: int) -> int:
    return slots >> 2 * suit & 3


@inlined
def side_of(state: Ints, step: int) -> int:
    """Of the rival who sits `step` seats after the mover."""
    return SIDES - 1 if step == state[PLAYERS] - 1 else min(step - 1, SIDES - 2)


@inlined
def need_of(state: Ints, seat: int) -> int:
    """0 over the bid, 1 out of reach of it, 2 on it, and then the tricks still wanted."""
    need: int = state[BIDS + seat] - state[TAKEN + seat]
    within_reach = 1 if need > state[TRICKS_LEFT] else 2 + min(need, NEEDS - 3)
    return 0 if need < 0 else within_reach


@inlined
def is_loath(state: Ints, seat: int) -> bool:
    """Whether the seat has just the tricks that it bid."""
    return state[BIDS + seat] == state[TAKEN + seat]  # type: ignore[no-any-return]


@inlined
def seats_behind(state: Ints) -> int:
    """How many have yet to play to this trick after the mover."""
    return state[PLAYERS] - 1 - state[IN_TRICK]  # type: ignore[no-any-return]


@inlined
def clipped(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))
