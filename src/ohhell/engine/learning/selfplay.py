"""Self-play on a processor: one round at a time, by the sparse passes."""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, inlined, kernel
from ohhell.engine.kernels.lanes import BLOCK
from ohhell.engine.kernels.state import MOST_SEATS, PLAYERS, STATE_SIZE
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
    Scratch,
    judge,
    list_errors,
    note_choice,
    note_hope,
    score_output,
    start_round,
)
from ohhell.engine.learning.rounds import (
    DECISIONS,
    Lessons,
    Report,
    aims_of,
    choose,
    deal_any,
    play_to_decision,
    report_round,
)
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.features import MOST_ACTIVE
from ohhell.engine.network.forward_pass import (
    Network,
    Workspace,
    aligned,
    forward_pass,
    sum_of_outputs,
)
from ohhell.engine.network.layout import MOST_BIDS
from ohhell.engine.network.weights import Weights

BATCH = 320
"""Decisions. A batch is small enough for its sums to stay in the processor's cache."""


class _Player(NamedTuple):
    network: Network
    workspace: Workspace
    state: Ints
    rng: Ints
    scratch: Scratch
    notes: Notes
    batch: Batch
    logits: Floats
    foreseen: Floats
    """These two have the batch's rows."""
    report: Doubles


@inlined
def _foreseen(player: _Player, step: int) -> float:
    workspace = player.workspace
    workspace.outputs[0] = score_output(player.state, step)
    return sum_of_outputs(player.network, workspace, workspace.outputs, workspace.ones, 1)


@inlined
def _keep_pass(player: _Player, moves: int, features: int, row: int) -> None:
    network, workspace, batch = player.network, player.workspace, player.batch
    batch.inputs.counts[row] = features
    for at in range(features):
        batch.inputs.columns[row, at] = workspace.active[at]
        batch.inputs.values[row, at] = workspace.values[at]
    for layer, blocks in enumerate((len(network.first), len(network.second), len(network.third))):
        kept, sums = batch.sums[layer, row], workspace.sums[layer]
        for unit in range(blocks * BLOCK):
            kept[unit] = sums[unit]
    for index in range(moves):
        player.logits[row, index] = workspace.logits[index]


@inlined
def _move(player: _Player, aims: Aims, loss: Loss, turn: int, row: int) -> bool:
    """Tells whether it took up `row` of the batch."""
    network, workspace, state, rng, scratch, notes = player[:6]
    moves, features = forward_pass(network, state, aims, workspace)
    choice = choose(workspace.logits, moves, workspace.chances, rng, player.report)
    terms = note_hope(state, aims, _foreseen(player, 0), scratch, notes, turn)
    doubt = sum_of_outputs(network, workspace, scratch.terms, scratch.scales, terms)
    kept = note_choice(state, aims, choice, doubt, loss, rng, scratch, notes, turn)
    if kept:
        _keep_pass(player, moves, features, row)
    for step in range(state[PLAYERS] * notes.for_critic[turn]):
        player.foreseen[row, step] = _foreseen(player, step)
    advance(state, workspace.moves[choice[0]])
    return kept


@kernel
def _fill_batch(player: _Player, lessons: Lessons, loss: Loss) -> int:
    """Counts the rows."""
    (state, rng, scratch, notes), errors, row = player[2:6], player.batch.errors, 0
    while row < BATCH:
        at, turns, free = deal_any(lessons, state, rng), 0, row
        aims = aims_of(lessons, at)
        start_round(scratch)
        while play_to_decision(lessons, at, state, scratch.chances, rng):
            free += _move(player, aims, loss, turns, free)
            turns += 1
        report_round(state, judge(state, aims, loss, scratch, notes, 0, turns), player.report)
        for turn in range(turns):
            if notes.weights[turn]:
                heard = player.logits[row], player.foreseen[row]
                listed = errors.columns[row], errors.values[row]
                errors.counts[row] = list_errors(notes, turn, aims, loss, heard, scratch, listed)
                row += 1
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
    player = _Player(
        Network.of(weights),
        Workspace.blank(),
        np.zeros(STATE_SIZE, np.int64),
        np.array([seed]),
        Scratch.blank(),
        Notes.blank(LONGEST_ROUND),
        batch,
        np.zeros((rows, MOST_BIDS), np.float32),
        np.zeros((rows, MOST_SEATS), np.float32),
        np.zeros(len(Report._fields)),
    )
    backward, room, gradient = (
        Backward.of(weights),
        Room.blank(rows, weights),
        blank_gradient(weights),
    )
    while player.report[DECISIONS] < decisions:
        filled = _fill_batch(player, lessons, loss)
        backward_pass(backward, batch, filled, loss.thrift, room, gradient)
    return out_of_blocks(gradient), Report(*player.report.tolist())
