"""Rounds as a learner's environment meets them: numbered actions in, plain observations out.

docs/library/research.md gives the layout, which is fixed for version 0 of the environments.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ohhell.engine.kernels.bits import any_of, below, lowest
from ohhell.engine.kernels.compiled import Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import deal, legal_moves, make_move
from ohhell.engine.kernels.state import (
    BIDDING,
    BIDS,
    CARDS,
    DECK,
    FIRST_BIDDER,
    HANDS,
    IN_TRICK,
    LIVE,
    NO_BID,
    OVER,
    PHASE,
    PLAYERS,
    PLAYING,
    SEALED,
    TAKEN,
    TO_MOVE,
    TRUMP,
    TURNED,
    copy,
    seat_after,
    take_from,
)

Bytes = NDArray[np.int8]

FIRST_BID, FIRST_SUIT, ACTIONS = 52, 79, 83
EARLIER, THIS_TRICK, SHOWN, KINDS_OF_SEEN = range(4)
"""The rows of `seen`, each with a set of cards for each seat."""
AS_GIVEN, TURN_A_CARD, ANY_SUIT = range(3)
"""How each new deal gets its trump."""
_COMMON, _EACH_SEAT = 2 * 52 + 6 + 3 + 1, KINDS_OF_SEEN * 52 + 4


def observation_size(players: int) -> int:
    return _COMMON + players * _EACH_SEAT


class Steps(NamedTuple):
    """What the rounds show after a step, a row for each."""

    observations: Bytes
    """By the seat to move."""
    action_masks: Bytes
    to_move: Ints
    rewards: Floats
    """By seat: the points of a round that has just ended, and otherwise 0."""
    done: NDArray[np.bool_]
    """Whether a round has just ended. The rest of its row is then about the next deal."""


@inlined
def _action_for(phase: int, move: int) -> int:
    if phase == PLAYING:
        return 4 * (move & 15) + (move >> 4)
    return move + (FIRST_BID if phase == BIDDING else FIRST_SUIT)


@inlined
def _move_for(action: int) -> int:
    if action < FIRST_BID:
        return 16 * (action & 3) + (action >> 2)
    return action - (FIRST_BID if action < FIRST_SUIT else FIRST_SUIT)


@inlined
def _mark(cards: int, row: Bytes, start: int) -> None:
    while cards:
        row[start + _action_for(PLAYING, lowest(cards))] = 1
        cards &= cards - 1


@kernel
def observe(state: Ints, seen: Ints, viewer: int, row: Bytes) -> None:
    """Of the hands in `state` it reads only the viewer's, and of sealed bids only their own."""
    for at in range(len(row)):
        row[at] = 0
    _mark(state[HANDS + viewer], row, 0)
    _mark(state[TURNED], row, 52)
    row[104 + state[TRUMP]] = 1
    row[110 + min(state[PHASE], PLAYING)] = 1
    row[113] = state[CARDS]
    for step in range(state[PLAYERS]):
        seat, start = seat_after(state, viewer, step), _COMMON + step * _EACH_SEAT
        for kind in range(KINDS_OF_SEEN):
            _mark(seen[kind, seat], row, start + 52 * kind)
        start += 52 * KINDS_OF_SEEN
        sealed = state[SEALED] != 0 and state[PHASE] == BIDDING and seat != viewer
        if state[BIDS + seat] != NO_BID and not sealed:
            row[start], row[start + 1] = 1, state[BIDS + seat]
        row[start + 2], row[start + 3] = state[TAKEN + seat], seat == state[FIRST_BIDDER]


@inlined
def _deal_again(start: Ints, trump_by: int, rng: Ints, state: Ints, seen: Ints) -> None:
    copy(start, state)
    if trump_by == TURN_A_CARD:
        turned = any_of(rng, state[DECK])
        state[TURNED], state[TRUMP] = 1 << turned, turned >> 4
        take_from(state, LIVE, turned)
    elif trump_by == ANY_SUIT:
        state[TRUMP] = below(rng, 4)
    deal(state, rng)
    for seat in range(state[PLAYERS]):
        seen[EARLIER, seat] = seen[THIS_TRICK, seat] = 0


@inlined
def _act(state: Ints, seen: Ints, action: int) -> None:
    seat, move = state[TO_MOVE], _move_for(action)
    make_move(state, move)
    if action < FIRST_BID:
        seen[THIS_TRICK, seat] = 1 << move
        for each in range(state[PLAYERS] if state[IN_TRICK] == 0 else 0):
            seen[EARLIER, each] |= seen[THIS_TRICK, each]
            seen[THIS_TRICK, each] = 0


@kernel
def step_all(
    start: Ints,
    trump_by: int,
    points: Floats,
    rng: Ints,
    states: Ints,
    seen: Ints,
    actions: Ints,
    steps: Steps,
) -> None:
    """Make a legal action in each round, or with no actions, deal them all afresh."""
    for at in range(len(states)):
        state = states[at]
        if len(actions):
            _act(state, seen[at], actions[at])
        steps.done[at] = len(actions) > 0 and state[PHASE] == OVER
        for seat in range(start[PLAYERS] if steps.done[at] else 0):
            steps.rewards[at, seat] = points[state[BIDS + seat], state[TAKEN + seat]]
        if steps.done[at] or not len(actions):
            _deal_again(start, trump_by, rng, state, seen[at])
        steps.to_move[at], legal = state[TO_MOVE], legal_moves(state)
        observe(state, seen[at], state[TO_MOVE], steps.observations[at])
        while legal:
            steps.action_masks[at, _action_for(state[PHASE], lowest(legal))] = 1
            legal &= legal - 1
