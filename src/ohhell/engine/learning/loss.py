"""The loss of an actor and a critic, as errors at the network's outputs.

A move is made likelier by how much better than expected the round went after it. The network also
learns to foresee every seat's score. Nothing here makes a pass, so a processor and a GPU share it.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import lowest, size, uniform
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import MOST_SEATS, PLAYERS, STATE_SIZE, TO_MOVE, copy, seat_after
from ohhell.engine.learning import critic
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.features import MOST_ACTIVE
from ohhell.engine.network.forward_pass import to_chances
from ohhell.engine.network.layout import MOST_BIDS
from ohhell.engine.network.moves import MOST_OUTPUTS, list_outputs
from ohhell.engine.network.viewpoint import side_of, suit_slots

LONGEST_ROUND = 128
"""Decisions."""
MOST_ERRORS = MOST_BIDS * MOST_OUTPUTS + critic.MOST_TERMS + MOST_SEATS
_USUAL_HOPE = -0.35
"""Against the score for making the bid."""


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
    """What is kept of each decision until it is learned from. The rows are used in a ring."""

    states: Ints
    seats: Indices
    chosen: Indices
    """Among the legal moves."""
    weights: Floats
    """How many decisions it stands for, or 0 if it is passed over."""
    for_critic: Indices
    hoped: Floats
    """The margin that the rivals' hopes for themselves would leave."""
    expected: Floats
    """The critic's margin."""
    gains: Floats
    """How much better the round went."""
    scores: Floats
    """By seat, at the end."""

    @classmethod
    def blank(cls, rows: int) -> "Notes":
        return cls(
            states=np.zeros((rows, STATE_SIZE), np.int64),
            seats=np.zeros(rows, np.int32),
            chosen=np.zeros(rows, np.int32),
            weights=np.zeros(rows, np.float32),
            for_critic=np.zeros(rows, np.int32),
            hoped=np.zeros(rows, np.float32),
            expected=np.zeros(rows, np.float32),
            gains=np.zeros(rows, np.float32),
            scores=np.zeros((rows, MOST_SEATS), np.float32),
        )


class Scratch(NamedTuple):
    """Room for one round's work."""

    hopes: Floats
    """By seat, its latest hope for its own score."""
    scores: Floats
    returns: Floats
    chances: Floats
    terms: Indices
    scales: Floats
    """A list of inputs or outputs, each with a number."""

    @classmethod
    def blank(cls) -> "Scratch":
        hopes, scores, returns = np.zeros((3, MOST_SEATS), np.float32)
        terms, scales = np.zeros(MOST_ACTIVE, np.int32), np.zeros(MOST_ACTIVE, np.float32)
        return cls(hopes, scores, returns, np.zeros(MOST_BIDS, np.float32), terms, scales)


@inlined
def start_round(scratch: Scratch) -> None:
    for seat in range(MOST_SEATS):
        scratch.hopes[seat] = _USUAL_HOPE


@inlined
def score_output(state: Ints, step: int) -> int:
    """The one that foresees the score of the seat `step` after the mover."""
    return layout.RIVALS_SCORE + side_of(state, step) if step else layout.OWN_SCORE


@inlined
def note_hope(
    state: Ints, aims: Aims, hope: float, scratch: Scratch, notes: Notes, row: int
) -> int:
    """Leaves in `scratch` the outputs whose sum is the critic's doubt, and counts them."""
    me = state[TO_MOVE]
    # Each rival's latest hope for its own score knows that rival's hand.
    scratch.hopes[me] = 0
    notes.hoped[row] = critic.margin(scratch.hopes, aims, state[PLAYERS], me)
    scratch.hopes[me] = hope
    return critic.list_terms(state, notes.hoped[row], scratch.terms, scratch.scales)


@inlined
def note_choice(
    state: Ints,
    aims: Aims,
    choice: tuple[int, float],
    doubt: float,
    loss: Loss,
    rng: Ints,
    scratch: Scratch,
    notes: Notes,
    row: int,
) -> bool:
    """`choice` is the move's index and its chance. Tells whether it is to be learned from."""
    me, players = state[TO_MOVE], state[PLAYERS]
    for seat in range(players):
        scratch.scores[seat] = critic.score_if_made(state, aims, seat)
    notes.seats[row], notes.chosen[row] = me, choice[0]
    notes.expected[row] = critic.margin(scratch.scores, aims, players, me) + doubt
    # A move that was all but certain teaches little, so a few stand for the rest.
    luck, kept = uniform(rng), max(loss.share, min(1.0, 2 * (1 - choice[1])))
    notes.weights[row], notes.for_critic[row] = (luck < kept) / kept, luck < loss.share
    if luck < kept:
        copy(state, notes.states[row])
    return luck < kept


@kernel
def judge(
    state: Ints, aims: Aims, loss: Loss, scratch: Scratch, notes: Notes, first: int, end: int
) -> float:
    """Finish the notes of a round that is over. Gives the sum of the critic's errors, squared."""
    players, scores, returns = state[PLAYERS], scratch.scores, scratch.returns
    for seat in range(players):
        scores[seat] = critic.final_score(state, aims, seat)
    for seat in range(players):
        returns[seat] = critic.margin(scores, aims, players, seat)
    surprise = 0.0
    for turn in range(end - 1, first - 1, -1):
        row = turn % len(notes.seats)
        me, expected = notes.seats[row], notes.expected[row]
        notes.gains[row] = gain = max(-2.0, min(2.0, returns[me] - expected))
        returns[me] += (1 - loss.trace) * (expected - returns[me])
        surprise += gain * gain
        for seat in range(players * notes.for_critic[row]):
            notes.scores[row, seat] = scores[seat]
    return surprise


@kernel
def list_errors(
    notes: Notes,
    row: int,
    aims: Aims,
    loss: Loss,
    heard: tuple[Floats, Floats],
    scratch: Scratch,
    listed: tuple[Indices, Floats],
) -> int:
    """From the logits and each step's `score_output`, list and count outputs and their errors."""
    (logits, foreseen), (outputs, errors) = heard, listed
    state, gain, chances, count = notes.states[row], notes.gains[row], scratch.chances, 0
    if notes.for_critic[row]:
        count = critic.list_terms(state, notes.hoped[row], outputs, errors)
        for at in range(count):
            errors[at] *= -loss.critic * gain
        for step in range(state[PLAYERS]):
            seat = seat_after(state, state[TO_MOVE], step)
            error = critic.score_if_made(state, aims, seat) + foreseen[step]
            outputs[count] = score_output(state, step)
            errors[count] = loss.scores * max(-2.0, min(2.0, error - notes.scores[row, seat]))
            count += 1

    legal, slots, mean = legal_moves(state), suit_slots(state), 0.0
    to_chances(logits, size(legal), chances)
    for index in range(size(legal)):
        mean += chances[index] * logits[index]
    for index in range(size(legal)):
        chosen = index == notes.chosen[row]
        if chances[index] > 1e-3 or chosen:
            narrowing = loss.temperature * chances[index] * (logits[index] - mean)
            error = notes.weights[row] * (narrowing + gain * (chances[index] - chosen))
            for at in range(list_outputs(state, slots, lowest(legal), scratch.terms)):
                outputs[count], errors[count] = scratch.terms[at], error
                count += 1
        legal &= legal - 1
    return count
