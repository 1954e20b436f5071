"""Self-play on a GPU: thousands of rounds side by side, each making one decision at every tick.

These kernels run between the passes, which are products of whole matrices. Each thread takes the
lanes from its own number on, a stride apart. A lane deals a new round as soon as its last is over.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import lowest, nth
from ohhell.engine.kernels.compiled import Doubles, Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import PLAYERS, STATE_SIZE
from ohhell.engine.learning.loss import (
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
    Lessons,
    Report,
    aims_of,
    choose,
    deal_any,
    play_to_decision,
    report_round,
)
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.features import see
from ohhell.engine.network.moves import list_outputs
from ohhell.engine.network.viewpoint import suit_slots

_LESSON, _FIRST_TICK = range(2)


class Lanes(NamedTuple):
    """Each array, and each in `scratch` and `notes`, is by lane first."""

    states: Ints
    rngs: Ints
    rounds: Ints
    """Its lesson, and the tick of its first decision."""
    reports: Doubles
    logits: Floats
    erring: Indices
    errors: Floats
    """These three are room."""
    scratch: Scratch
    notes: Notes
    judged: Indices
    """By row of the notes, one more than its lesson's number if it is ready to be learned from."""

    @classmethod
    def one(cls, rows: int) -> "Lanes":
        """A single lane, without its axis."""
        return cls(
            states=np.zeros(STATE_SIZE, np.int64),
            rngs=np.zeros(1, np.int64),
            rounds=np.zeros(2, np.int64),
            reports=np.zeros(len(Report._fields)),
            logits=np.zeros(layout.MOST_BIDS, np.float32),
            erring=np.zeros(MOST_ERRORS, np.int32),
            errors=np.zeros(MOST_ERRORS, np.float32),
            scratch=Scratch.blank(),
            notes=Notes.blank(rows),
            judged=np.zeros(rows, np.int32),
        )


@inlined
def _scratch(lanes: Lanes, lane: int) -> Scratch:
    hopes, scores, returns, chances, terms, scales = lanes.scratch
    return Scratch(
        hopes[lane], scores[lane], returns[lane], chances[lane], terms[lane], scales[lane]
    )


@inlined
def _notes(lanes: Lanes, lane: int) -> Notes:
    every = lanes.notes
    return Notes(
        every.states[lane],
        every.seats[lane],
        every.chosen[lane],
        every.weights[lane],
        every.for_critic[lane],
        every.hoped[lane],
        every.expected[lane],
        every.gains[lane],
        every.scores[lane],
    )


@kernel
def _show(state: Ints, aims: Aims, scratch: Scratch, inputs: Floats) -> None:
    for at in range(see(state, suit_slots(state), aims, scratch.terms, scratch.scales)):
        inputs[scratch.terms[at]] += scratch.scales[at]


@kernel
def _fill_logits(state: Ints, outputs: Floats, terms: Indices, logits: Floats) -> int:
    legal, slots, count = legal_moves(state), suit_slots(state), 0
    while legal:
        logit = np.float32(0)
        for at in range(list_outputs(state, slots, lowest(legal), terms)):
            logit += outputs[terms[at]]
        logits[count] = logit
        legal &= legal - 1
        count += 1
    return count


@inlined
def _move(lanes: Lanes, lane: int, aims: Aims, outputs: Floats, loss: Loss, row: int) -> None:
    state, rng, logits = lanes.states[lane], lanes.rngs[lane], lanes.logits[lane]
    scratch, notes, doubt = _scratch(lanes, lane), _notes(lanes, lane), 0.0
    moves = _fill_logits(state, outputs, scratch.terms, logits)
    choice = choose(logits, moves, scratch.chances, rng, lanes.reports[lane])
    for at in range(note_hope(state, aims, outputs[layout.OWN_SCORE], scratch, notes, row)):
        doubt += scratch.scales[at] * outputs[scratch.terms[at]]
    note_choice(state, aims, choice, doubt, loss, rng, scratch, notes, row)
    advance(state, nth(legal_moves(state), choice[0]))


@inlined
def _end_round(lanes: Lanes, lane: int, aims: Aims, loss: Loss, tick: int) -> None:
    state, notes, first = lanes.states[lane], _notes(lanes, lane), lanes.rounds[lane, _FIRST_TICK]
    surprise = judge(state, aims, loss, _scratch(lanes, lane), notes, first, tick)
    report_round(state, surprise, lanes.reports[lane])
    for turn in range(first, tick):
        row = turn % len(notes.weights)
        lanes.judged[lane, row] = (lanes.rounds[lane, _LESSON] + 1) * (notes.weights[row] > 0)


@kernel
def play(
    thread: int,
    stride: int,
    lanes: Lanes,
    lessons: Lessons,
    inputs: Floats,
    outputs: Floats,
    loss: Loss,
    tick: int,
) -> None:
    """Make the moves that `outputs` call for, and add the next decisions to blank `inputs`.

    Tick 0 only deals.
    """
    for lane in range(thread, len(lanes.states), stride):
        state, rng, scratch = lanes.states[lane], lanes.rngs[lane], _scratch(lanes, lane)
        at, dealt = lanes.rounds[lane, _LESSON], tick > 0
        if dealt:
            row = (tick - 1) % lanes.judged.shape[1]
            _move(lanes, lane, aims_of(lessons, at), outputs[lane], loss, row)
        while not (dealt and play_to_decision(lessons, at, state, scratch.chances, rng)):
            if dealt:
                _end_round(lanes, lane, aims_of(lessons, at), loss, tick)
            at, dealt = deal_any(lessons, state, rng), True
            lanes.rounds[lane, _LESSON], lanes.rounds[lane, _FIRST_TICK] = at, tick
            start_round(scratch)
        _show(state, aims_of(lessons, at), scratch, inputs[lane])


@kernel
def show_again(
    thread: int, stride: int, lanes: Lanes, lessons: Lessons, inputs: Floats, picked: Ints
) -> None:
    """Add decisions to blank `inputs`. Each is picked by its row of notes, and its lane."""
    for at in range(thread, len(picked), stride):
        row, lane = picked[at, 0], picked[at, 1]
        aims = aims_of(lessons, lanes.judged[lane, row] - 1)
        _show(lanes.notes.states[lane, row], aims, _scratch(lanes, at), inputs[at])


@kernel
def find_errors(
    thread: int,
    stride: int,
    lanes: Lanes,
    lessons: Lessons,
    outputs: Floats,
    errors: Floats,
    picked: Ints,
    loss: Loss,
) -> None:
    """Add the errors of those decisions to blank `errors`."""
    for at in range(thread, len(picked), stride):
        row, lane = picked[at, 0], picked[at, 1]
        notes, scratch = _notes(lanes, lane), _scratch(lanes, at)
        state, aims = notes.states[row], aims_of(lessons, lanes.judged[lane, row] - 1)
        _fill_logits(state, outputs[at], scratch.terms, lanes.logits[at])
        for step in range(state[PLAYERS]):
            scratch.scores[step] = outputs[at, score_output(state, step)]
        heard, listed = (lanes.logits[at], scratch.scores), (lanes.erring[at], lanes.errors[at])
        for each in range(list_errors(notes, row, aims, loss, heard, scratch, listed)):
            errors[at, lanes.erring[at, each]] += lanes.errors[at, each]
        lanes.judged[lane, row] = 0
