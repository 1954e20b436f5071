"""The kinds of error that a person keeps making, and what they cost."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.coach.practice.errors import Error
from ohhell.coach.practice.themes import THEMES, Theme

LEAST_GAMES = 3
LEAST_ERRORS, IN_LEAST_GAMES = 4, 2
"""Of one kind, to make a habit. One bad game is not one."""
MOST_HABITS = 3


@dataclass(frozen=True)
class Habit:
    theme: Theme
    errors: int
    games: int
    """Those in which it was seen."""
    cost: float
    """In points, over all of them."""


@dataclass(frozen=True)
class Habits:
    """Costliest first. None is named while `games_needed` is above 0."""

    habits: list[Habit]
    games: int
    """The reviewed games that were counted."""
    games_needed: int


def habits_of(games: Sequence[Sequence[Error]]) -> Habits:
    """`games` has one person's errors in each, even where there were none."""
    needed = max(0, LEAST_GAMES - len(games))
    kinds = () if needed else (_tally(theme, games) for theme in THEMES.values())
    found = [each for each in kinds if each.errors >= LEAST_ERRORS and each.games >= IN_LEAST_GAMES]
    return Habits(sorted(found, key=lambda each: -each.cost)[:MOST_HABITS], len(games), needed)


def _tally(theme: Theme, games: Sequence[Sequence[Error]]) -> Habit:
    costs = [[each.decision.cost for each in errors if each.theme == theme] for errors in games]
    return Habit(theme, sum(map(len, costs)), sum(map(bool, costs)), round(sum(map(sum, costs)), 1))
