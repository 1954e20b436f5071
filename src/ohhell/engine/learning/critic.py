"""How a round looks likely to end for the mover, to one who sees every hand.

Only training asks. A move is judged against this, so that the luck of the deal counts for less.
"""

from ohhell.engine.kernels.bits import lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.piles import HIGH, LOW
from ohhell.engine.kernels.state import (
    BIDS,
    HANDS,
    LIVE,
    PLAYERS,
    TAKEN,
    TO_MOVE,
    count_of,
    seat_after,
)
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.viewpoint import is_loath, side_of, slot_of, suit_slots

MOST_TERMS = 192
_VOID = 13


@inlined
def margin(scores: Floats, aims: Aims, players: int, seat: int) -> float:
    """A seat's score, less the weighted average of its rivals' so far as it minds them."""
    rivals = weight = 0.0
    for other in range(players):
        if other != seat:
            rivals += aims.threats[other] * scores[other]
            weight += aims.threats[other]
    return scores[seat] - aims.spite[seat] * rivals / weight  # type: ignore[no-any-return]


@inlined
def score_if_made(state: Ints, aims: Aims, seat: int) -> float:
    """Scores are learned as differences from this, which changes less with the scoring."""
    bid = max(state[BIDS + seat], 0)
    return aims.stakes[bid, bid] + aims.prizes[seat]  # type: ignore[no-any-return]


@inlined
def final_score(state: Ints, aims: Aims, seat: int) -> float:
    bid, taken = state[BIDS + seat], state[TAKEN + seat]
    return aims.stakes[bid, taken] + aims.prizes[seat] * (bid == taken)  # type: ignore[no-any-return]


@kernel
def list_terms(state: Ints, hoped: float, outputs: Indices, scales: Floats) -> int:
    """List the outputs for the rivals' hopes, cards and voids, and count them."""
    outputs[0], scales[0] = layout.MARGIN, 1
    outputs[1], scales[1] = layout.MARGIN + 1, hoped
    slots, count = suit_slots(state), 2
    for step in range(1, state[PLAYERS]):
        seat = seat_after(state, state[TO_MOVE], step)
        holder = 2 * side_of(state, step) + is_loath(state, seat)
        for kind, joker in enumerate((HIGH, LOW)):
            held = count_of(state, HANDS + seat, joker)
            outputs[count], scales[count] = layout.RIVALS_JOKERS + 2 * holder + kind, 0.25 * held
            count += held > 0
        for suit in range(4):
            start = layout.RIVALS_CARD + 14 * (4 * holder + slot_of(slots, suit))
            cards = state[HANDS + seat] & suit_mask(suit)
            outputs[count], scales[count] = start + _VOID, 0.25
            count += cards == 0
            live = state[LIVE] & suit_mask(suit)
            while cards:
                outputs[count], scales[count] = start + size(live & -(2 << lowest(cards))), 0.25
                scales[count] *= count_of(state, HANDS + seat, cards & -cards)
                cards &= cards - 1
                count += 1
    return count
