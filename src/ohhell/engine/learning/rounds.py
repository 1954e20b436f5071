"""The rounds of self-play, apart from the network's own moves."""

from math import log
from typing import NamedTuple

from ohhell.engine.kernels.bits import below, nth
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import NOT_FORCED, deal, forced_move, legal_moves
from ohhell.engine.kernels.state import BIDS, OVER, PHASE, PLAYERS, TAKEN, TO_MOVE, copy
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import drawn, to_chances
from ohhell.engine.rivals.habits import habit_chances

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


_DEALS, DECISIONS, _BIDS, _MADE, _ENTROPY, _SURPRISE = range(6)


@inlined
def aims_of(lessons: Lessons, at: int) -> Aims:
    return Aims(
        lessons.stakes[at],
        lessons.threats[at],
        lessons.spite[at],
        lessons.simple[at],
        lessons.prizes[at],
    )


@inlined
def deal_any(lessons: Lessons, state: Ints, rng: Ints) -> int:
    """Gives the lesson's number."""
    at = below(rng, len(lessons.openings))
    copy(lessons.openings[at], state)
    deal(state, rng)
    return at


@kernel
def play_to_decision(lessons: Lessons, at: int, state: Ints, chances: Floats, rng: Ints) -> bool:
    """Make the moves that are forced, or by habit. False if the round ends first."""
    while state[PHASE] != OVER:
        move, seat = forced_move(state), state[TO_MOVE]
        if move == NOT_FORCED:
            if lessons.habits[at, seat] == BY_NETWORK:
                return True
            habit, boldness = lessons.habits[at, seat], lessons.boldness[at, seat]
            moves = habit_chances(state, habit, boldness, chances)
            move = nth(legal_moves(state), drawn(chances, moves, rng))
        advance(state, move)
    return False


@inlined
def choose(
    logits: Floats, moves: int, chances: Floats, rng: Ints, report: Doubles
) -> tuple[int, float]:
    """A move's index, drawn by its chance, and that chance."""
    to_chances(logits, moves, chances)
    chosen = drawn(chances, moves, rng)
    report[DECISIONS] += 1
    report[_ENTROPY] -= log(max(chances[chosen], 1e-9))
    return chosen, chances[chosen]


@inlined
def report_round(state: Ints, surprise: float, report: Doubles) -> None:
    report[_SURPRISE] += surprise
    report[_DEALS] += 1
    for seat in range(state[PLAYERS]):
        report[_BIDS] += 1
        report[_MADE] += state[BIDS + seat] == state[TAKEN + seat]
