"""Openskill ratings, each with a trail of bounded length."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from statistics import fmean
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openskill.models import PlackettLuce

MOST_POINTS = 100


@cache
def _model() -> "PlackettLuce":
    from openskill.models import PlackettLuce  # An idle server does without it.

    return PlackettLuce()


class Rating:
    def __init__(self) -> None:
        self.skill = _model().rating()
        self.games = 0
        self._latest = 0
        self._trail: list[tuple[int, float]] = []
        self._stride = 1

    @property
    def value(self) -> float:
        """A skill that the player very probably has: it starts at 0 and grows with evidence."""
        return round(self.skill.ordinal(), 2)

    def move(self, game: int, mu: float, sigma: float) -> None:
        if not self.games:
            self._trail.append((game - 1, self.value))
        self.skill.mu, self.skill.sigma = mu, sigma
        self.games += 1
        self._latest = game
        if self.games % self._stride == 0:
            self._trail.append((game, self.value))
        if len(self._trail) == MOST_POINTS:
            del self._trail[1::2]
            self._stride *= 2

    def history(self) -> list[tuple[int, float]]:
        """Pairs of a finished game's number and the rating after it. The latest is always there."""
        latest = [(self._latest, self.value)] if self.games % self._stride else []
        return self._trail + latest


def rate(game: int, ratings: Sequence[Rating], places: Sequence[int]) -> None:
    """A rating that fills several seats, as a bot's can, moves by their average."""
    if len(set(ratings)) < 2:
        return
    teams = [[_model().rating(each.skill.mu, each.skill.sigma)] for each in ratings]
    results = defaultdict(list)
    for rating, (after,) in zip(ratings, _model().rate(teams, ranks=list(places)), strict=True):
        results[rating].append(after)
    for rating, seats in results.items():
        rating.move(game, fmean(seat.mu for seat in seats), fmean(seat.sigma for seat in seats))
