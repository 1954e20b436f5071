"""One way to understand a draft."""

from collections.abc import Mapping
from typing import NamedTuple

from ohhell.sheets.draft import Slot
from ohhell.sheets.inference.cells import Place
from ohhell.sheets.inference.fitting import Fit
from ohhell.sheets.inference.game_numbers import GameNumbers
from ohhell.sheets.inference.schedules import Schedule
from ohhell.text.message import Message


class Interpretation(NamedTuple):
    numbers: GameNumbers
    schedule: Schedule
    bids: Slot | None
    tricks: Slot | None
    scores: Slot | None
    slips: Mapping[Place, Message] = {}
    """What is wrong with each cell that cannot be read."""
    assumed_zeros: tuple[Place, ...] = ()
    """Empty bids that are taken for 0 with no proof."""
    fit: Fit | None = None
    """None where there are no scores, or no scoring gives them."""

    @property
    def proof(self) -> int:
        """How many numbers the arithmetic bears out, and half of those that a heading does."""
        numbers, leading = self.numbers, self.bids or self.scores
        headed = len(numbers.bids) if leading and leading.role else 0
        if not headed and len(numbers.bids) < 2:  # Among many numbers, some would fit by chance.
            return 0
        scored = sum(1 for _ in numbers.results()) - self.fit.misfits if self.fit else 0
        added = 0 if self.schedule.is_from_tricks else numbers.rounds_that_add_up()
        return scored + (2 * added + headed) * len(numbers.bids[0]) // 2
