"""Points for a run of made bids, or of missed ones."""

from __future__ import annotations

from dataclasses import dataclass, replace

from ohhell.core import fields
from ohhell.core.rules.scoring import LARGEST_TERM

_POINTS = (-LARGEST_TERM, LARGEST_TERM)
_BOUNDS = {"length": (0, 50), "made": _POINTS, "missed": _POINTS, "from_cards": (1, 26)}


@dataclass(frozen=True)
class Streak:
    """A run is the number of bids made in a row or, below zero, missed in a row."""

    length: int = 0
    """0 is off."""
    made: int = 0
    missed: int = 0
    from_cards: int = 1

    def counts(self, cards: int) -> bool:
        """Whether a round of this size adds to a run, or breaks it."""
        return self.length > 0 and cards >= self.from_cards

    def after(self, run: int, *, made: bool) -> tuple[int, int]:
        """The run after one more bid, and the points that it brings."""
        run = max(run, 0) + 1 if made else min(run, 0) - 1
        if abs(run) < self.length:
            return run, 0
        return 0, self.made if made else self.missed

    @classmethod
    def read(cls, value: object, base: Streak | None = None) -> Streak:
        """Read a table of the keys that differ from `base`."""
        if isinstance(value, Streak):
            return value
        given = fields.known_keys(value, "streak", _BOUNDS)
        numbers = {
            key: fields.whole(fields.numeral(number), f"streak.{key}", *_BOUNDS[key])
            for key, number in given.items()
        }
        return replace(base or cls(), **numbers)


ROMANIAN = Streak(length=5, made=10, missed=-10, from_cards=2)
