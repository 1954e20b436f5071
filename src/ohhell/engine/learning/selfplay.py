"""Rounds that the network plays, against itself or players of simple habits, to learn from."""

from math import log
from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import below, nth
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, kernel
from ohhell.engine.kernels.play import NOT_FORCED, deal, forced_move, legal_moves
from ohhell.engine.kernels.state import BIDS, OVER, PHASE, PLAYERS, STATE_SIZE, TAKEN, TO_MOVE, copy
from ohhell.engine.learning.backward_pass import (
    Backward,
    Batch,
    Room,
    Sparse,
    backward_pass,
    blank_gradient,
    out_of_blocks,
)
from ohhell.engine.learning.loss import (
    LONGEST_ROUND,
    MOST_ERRORS,
    Loss,
    Notes,
    judge,
    note,
    start_round,
)
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.features import MOST_ACTIVE
from ohhell.engine.network.forward_pass import (
    Network,
    Workspace,
    aligned,
    drawn,
    forward_pass,
    to_chances,
)
from ohhell.engine.network.weights import Weights
from ohhell.engine.rivals.habits import habit_chances

BATCH = 320
"""Decisions. A batch is small enough for its sums to stay in the processor's cache."""
BY_NETWORK = -1


class Lessons(NamedTuple):
    """Kinds of round to practise. Each has an opening, and the fields of its `Aims`."""

    openings: Ints
    stakes: Floats
    threats: Floats
    spite: Floats
    simple: Floats
    prizes: Floats
    habits: Ints
    """By seat: a habit, or BY_NETWORK."""
    boldness: Floats


class Report(NamedTuple):
    deals: float
    decisions: float
    bids: float
    made: float
    entropy: float
    surprise: float
    """The sum of the squares of the critic's errors."""


_DEALS, _DECISIONS, _BIDS, _MADE, _ENTROPY, _SURPRISE = range(6)


@kernel
def _play_round(
    network: Network,
    lessons: Lessons,
    loss: Loss,
    state: Ints,
    workspace: Workspace,
    rng: Ints,
    notes: Notes,
    batch: Batch,
    first: int,
    report: Doubles,
) -> int:
    at, row, turn = below(rng, len(lessons.openings)), first, 0
    aims = Aims(
        lessons.stakes[at],
        lessons.threats[at],
        lessons.spite[at],
        lessons.simple[at],
        lessons.prizes[at],
    )
    copy(lessons.openings[at], state)
    deal(state, rng)
    start_round(notes)
    while state[PHASE] != OVER:
        move, seat = forced_move(state), state[TO_MOVE]
        if move == NOT_FORCED and lessons.habits[at, seat] != BY_NETWORK:
            habit, boldness = lessons.habits[at, seat], lessons.boldness[at, seat]
            moves = habit_chances(state, habit, boldness, workspace.chances)
            move = nth(legal_moves(state), drawn(workspace.chances, moves, rng))
        elif move == NOT_FORCED:
            moves, features = forward_pass(network, state, aims, workspace)
            to_chances(workspace.logits, moves, workspace.chances)
            chosen = drawn(workspace.chances, moves, rng)
            report[_ENTROPY] -= log(workspace.chances[chosen])
            passed = (moves, features, chosen)
            row += note(network, state, aims, workspace, passed, loss, rng, notes, turn, batch, row)
            move, turn = workspace.moves[chosen], turn + 1
        advance(state, move)
    report[_SURPRISE] += judge(state, aims, loss, notes, batch.errors, turn)
    report[_DEALS] += 1
    report[_DECISIONS] += turn
    for seat in range(state[PLAYERS]):
        report[_BIDS] += 1
        report[_MADE] += state[BIDS + seat] == state[TAKEN + seat]
    return row


@kernel
def _fill_batch(
    network: Network,
    lessons: Lessons,
    loss: Loss,
    state: Ints,
    workspace: Workspace,
    rng: Ints,
    notes: Notes,
    batch: Batch,
    report: Doubles,
) -> int:
    row = 0
    while row < BATCH:
        row = _play_round(network, lessons, loss, state, workspace, rng, notes, batch, row, report)
    return row


def practise(
    weights: Weights, lessons: Lessons, loss: Loss, decisions: int, seed: int
) -> tuple[Weights, Report]:
    """The sum of the gradients of at least so many decisions."""
    rows = BATCH + LONGEST_ROUND
    batch = Batch(
        Sparse.blank(rows, MOST_ACTIVE),
        aligned((3, rows, max(weights.widths) + 32), np.int16),
        Sparse.blank(rows, MOST_ERRORS),
    )
    notes = Notes.blank()
    network, backward, workspace = Network.of(weights), Backward.of(weights), Workspace.blank()
    room, gradient = Room.blank(rows, weights), blank_gradient(weights)
    state, rng = np.zeros(STATE_SIZE, np.int64), np.array([seed])
    report = np.zeros(len(Report._fields))
    while report[_DECISIONS] < decisions:
        filled = _fill_batch(network, lessons, loss, state, workspace, rng, notes, batch, report)
        backward_pass(backward, batch, filled, loss.thrift, room, gradient)
    return out_of_blocks(gradient), Report(*report.tolist())
