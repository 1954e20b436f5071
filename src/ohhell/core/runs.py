"""Each player's run of made or missed bids, as it stands after one line of the sheet."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from ohhell.core.line import Line
from ohhell.core.rules.streak import Streak


class Runs(NamedTuple):
    """All by player."""

    lengths: Mapping[int, int] = {}
    """Bids made in a row or, below zero, missed."""
    won: Mapping[int, int] = {}
    """The points for a streak that this line completed."""
    totals: Mapping[int, int] = {}
    """The points for every streak so far."""

    def through(self, lines: Iterable[Line], streak: Streak) -> Iterator[Runs]:
        """As they stand after each of these lines."""
        runs = self
        for line in lines:
            runs = runs._after(line, streak)
            yield runs

    def _after(self, line: Line, streak: Streak) -> Runs:
        if not line.counts_for(streak):
            return self._replace(won={})
        lengths, won, totals = dict(self.lengths), {}, dict(self.totals)
        for player, bid, took in zip(line.seats, line.bids, line.tricks, strict=True):
            if bid is not None and took is not None:
                lengths[player], points = streak.after(lengths.get(player, 0), made=bid == took)
                if points:
                    won[player], totals[player] = points, totals.get(player, 0) + points
        return Runs(lengths, won, totals)
