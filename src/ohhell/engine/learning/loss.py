"""The loss of an actor and a critic, as errors at the network's outputs.

A move is made likelier by how much better than expected the round went after it. The network also
learns to foresee every seat's score.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import uniform
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.lanes import BLOCK
from ohhell.engine.kernels.state import MOST_SEATS, PLAYERS, TO_MOVE, seat_after
from ohhell.engine.learning import critic
from ohhell.engine.learning.backward_pass import (
    Batch,
    Sparse,
    append,
)
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import (
    Network,
    Workspace,
    sum_of_outputs,
)
from ohhell.engine.network.layout import MOST_BIDS
from ohhell.engine.network.moves import MOST_OUTPUTS, list_outputs
from ohhell.engine.network.viewpoint import side_of, suit_slots

LONGEST_ROUND = 128
"""Decisions."""
MOST_ERRORS = MOST_BIDS * MOST_OUTPUTS + critic.MOST_TERMS + MOST_SEATS


class Loss(NamedTuple):
    temperature: float
    """The worth of keeping the choice of move open, in units of what a bid is worth."""
    trace: float
    """How far a move is judged by the final score, rather than by how things look next turn."""
    critic: float
    scores: float
    """The weights of the critic's errors, and of those in foreseeing each seat's score."""
    thrift: float
    """A loss on the strength of each hidden unit. The fewer that fire, the quicker a pass is."""
    share: float
    """Of the decisions, those that the critic learns from."""


class Notes(NamedTuple):
    """What is kept of each decision until its round is over."""

    seats: Ints
    expected: Floats
    """The critic's margin."""
    rows: Ints
    """In the batch, or _PASSED_OVER."""
    ends: Indices
    """Where, among the errors, those of the moves end, and those of the critic."""
    surprises: Floats
    """By error of a move: what is to be multiplied by the gain that followed."""
    foreseen: Floats
    """By step round the table: the score that the mover expected for that seat."""
    by_seat: Floats
    """Rows of room."""
    terms: Indices
    scales: Floats
    """The critic's outputs for the latest decision."""

    @classmethod
    def blank(cls) -> "Notes":
        return cls(
            seats=np.zeros(LONGEST_ROUND, np.int64),
            expected=np.zeros(LONGEST_ROUND, np.float32),
            rows=np.zeros(LONGEST_ROUND, np.int64),
            ends=np.zeros((LONGEST_ROUND, 2), np.int32),
            surprises=np.zeros((LONGEST_ROUND, MOST_BIDS * MOST_OUTPUTS), np.float32),
            foreseen=np.zeros((LONGEST_ROUND, MOST_SEATS), np.float32),
            by_seat=np.zeros((3, MOST_SEATS), np.float32),
            terms=np.zeros(critic.MOST_TERMS, np.int32),
            scales=np.zeros(critic.MOST_TERMS, np.float32),
        )


_HOPES, _SCORES, _RETURNS = range(3)
_PASSED_OVER = -1
_USUAL_HOPE = -0.35
"""Against the score for making the bid."""


@inlined
def start_round(notes: Notes) -> None:
    for seat in range(MOST_SEATS):
        notes.by_seat[_HOPES, seat] = _USUAL_HOPE


@inlined
def _output(network: Network, workspace: Workspace, output: int) -> float:
    workspace.outputs[0] = output
    return sum_of_outputs(network, workspace, workspace.outputs, workspace.ones, 1)


@inlined
def _note_expected(
    network: Network, state: Ints, aims: Aims, workspace: Workspace, notes: Notes, turn: int
) -> int:
    """Counts the critic's terms."""
    me, players = state[TO_MOVE], state[PLAYERS]
    hopes, scores = notes.by_seat[_HOPES], notes.by_seat[_SCORES]
    for seat in range(players):
        scores[seat] = critic.score_if_made(state, aims, seat)
    # Each rival's latest hope for its own score knows that rival's hand.
    hopes[me] = 0
    notes.terms[0], notes.scales[0] = layout.MARGIN, 1
    notes.terms[1], notes.scales[1] = layout.MARGIN + 1, critic.margin(hopes, aims, players, me)
    hopes[me] = _output(network, workspace, layout.OWN_SCORE)
    terms = critic.list_hidden_cards(state, suit_slots(state), notes.terms, notes.scales, 2)
    doubt = sum_of_outputs(network, workspace, notes.terms, notes.scales, terms)
    notes.seats[turn], notes.expected[turn] = me, critic.margin(scores, aims, players, me) + doubt
    return terms


@inlined
def _note_moves(
    state: Ints,
    workspace: Workspace,
    moves: int,
    chosen: int,
    temperature: float,
    weight: float,
    notes: Notes,
    turn: int,
    errors: Sparse,
) -> None:
    chances, logits, slots, row = (
        workspace.chances,
        workspace.logits,
        suit_slots(state),
        notes.rows[turn],
    )
    mean = 0.0
    for index in range(moves):
        mean += chances[index] * logits[index]
    for index in range(moves):
        if chances[index] > 1e-3 or index == chosen:
            narrowing = weight * temperature * chances[index] * (logits[index] - mean)
            surprise = weight * (chances[index] - (index == chosen))
            for at in range(list_outputs(state, slots, workspace.moves[index], workspace.outputs)):
                notes.surprises[turn, errors.counts[row]] = surprise
                append(errors, row, workspace.outputs[at], narrowing)
    notes.ends[turn, 0] = notes.ends[turn, 1] = errors.counts[row]


@inlined
def _note_outlook(
    network: Network,
    state: Ints,
    aims: Aims,
    workspace: Workspace,
    terms: int,
    notes: Notes,
    turn: int,
    errors: Sparse,
) -> None:
    me, players, row = state[TO_MOVE], state[PLAYERS], notes.rows[turn]
    for at in range(terms):
        append(errors, row, notes.terms[at], notes.scales[at])
    notes.ends[turn, 1] = errors.counts[row]
    for step in range(players):
        output = layout.RIVALS_SCORE + side_of(state, step) if step else layout.OWN_SCORE
        if_made = critic.score_if_made(state, aims, seat_after(state, me, step))
        notes.foreseen[turn, step] = if_made + _output(network, workspace, output)
        append(errors, row, output, 0.0)


@inlined
def _note_pass(
    network: Network, workspace: Workspace, features: int, batch: Batch, row: int
) -> None:
    batch.inputs.counts[row], batch.errors.counts[row] = features, 0
    for at in range(features):
        batch.inputs.columns[row, at] = workspace.active[at]
        batch.inputs.values[row, at] = workspace.values[at]
    for layer, blocks in enumerate((len(network.first), len(network.second), len(network.third))):
        kept, sums = batch.sums[layer, row], workspace.sums[layer]
        for unit in range(blocks * BLOCK):
            kept[unit] = sums[unit]


@inlined
def note(
    network: Network,
    state: Ints,
    aims: Aims,
    workspace: Workspace,
    passed: tuple[int, int, int],
    loss: Loss,
    rng: Ints,
    notes: Notes,
    turn: int,
    batch: Batch,
    row: int,
) -> bool:
    """Note the pass just made, with its counts of moves and features and the index of its choice.

    Tells whether it took up `row` of the batch.
    """
    moves, features, chosen = passed
    terms = _note_expected(network, state, aims, workspace, notes, turn)
    # A move that was all but certain teaches little, so a few stand for the rest.
    luck, kept = uniform(rng), max(loss.share, min(1.0, 2 * (1 - workspace.chances[chosen])))
    notes.rows[turn] = row if luck < kept else _PASSED_OVER
    if luck < kept:
        _note_pass(network, workspace, features, batch, row)
        temperature, errors = loss.temperature, batch.errors
        _note_moves(state, workspace, moves, chosen, temperature, 1 / kept, notes, turn, errors)
    if luck < loss.share:
        _note_outlook(network, state, aims, workspace, terms, notes, turn, batch.errors)
    return luck < kept


@kernel
def judge(state: Ints, aims: Aims, loss: Loss, notes: Notes, errors: Sparse, turns: int) -> float:
    """Finish the errors of a round that is over. Gives the sum of the critic's, squared."""
    players, scores, returns = state[PLAYERS], notes.by_seat[_SCORES], notes.by_seat[_RETURNS]
    for seat in range(players):
        scores[seat] = critic.final_score(state, aims, seat)
    for seat in range(players):
        returns[seat] = critic.margin(scores, aims, players, seat)
    surprise = 0.0
    for turn in range(turns - 1, -1, -1):
        me, ends = notes.seats[turn], notes.ends[turn]
        gain = max(-2.0, min(2.0, returns[me] - notes.expected[turn]))
        returns[me] += (1 - loss.trace) * (notes.expected[turn] - returns[me])
        surprise += gain * gain
        if notes.rows[turn] == _PASSED_OVER:
            continue
        values = errors.values[notes.rows[turn]]
        for at in range(ends[0]):
            values[at] += gain * notes.surprises[turn, at]
        for at in range(ends[0], ends[1]):
            values[at] *= -loss.critic * gain
        for step in range(players if ends[1] > ends[0] else 0):
            error = notes.foreseen[turn, step] - scores[seat_after(state, me, step)]
            values[ends[1] + step] = loss.scores * max(-2.0, min(2.0, error))
    return surprise
