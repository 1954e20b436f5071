"""What a bid is worth for the run that it adds to, or breaks."""

from functools import lru_cache

from ohhell.core.play.position import Position
from ohhell.core.rules.scoring import PointsTable, with_prizes
from ohhell.core.rules.streak import Streak

USUALLY_MADE = 0.6
HORIZON = 12
"""Rounds. What a run in hand is worth has all but settled by then."""


def prizes(position: Position, seat: int) -> tuple[float, float]:
    """For missing the bid and for making it: the streak's points, and the hope of later ones."""
    if position.runs is None:
        return 0.0, 0.0
    streak, run = position.rules.streak, position.runs[seat]
    rounds = HORIZON if position.to_come is None else sum(map(streak.counts, position.to_come))
    afresh = _hope(streak, 0, min(rounds, HORIZON))
    missed, made = _outcomes(streak, run, min(rounds, HORIZON))
    return missed - afresh, made - afresh


def own_points(position: Position) -> PointsTable:
    """The scoring table as this seat should see it."""
    return with_prizes(position.points, *map(round, prizes(position, position.seat)))


def _outcomes(streak: Streak, run: int, rounds_after: int) -> list[float]:
    results = (streak.after(run, made=made) for made in (False, True))
    return [points + _hope(streak, then, rounds_after) for then, points in results]


@lru_cache(maxsize=4096)
def _hope(streak: Streak, run: int, rounds: int) -> float:
    if not rounds:
        return 0.0
    missed, made = _outcomes(streak, run, rounds - 1)
    return missed + USUALLY_MADE * (made - missed)
