"""Seating a table whose cards are set beforehand."""

from collections.abc import Callable, Sequence

from ohhell.table import decisions, seating
from ohhell.table.state import Change


def against_bots(name: str, device: str, levels: Sequence[str]) -> Callable[[Change], None]:
    """One person, in the first seat."""

    def seat_and_deal(change: Change) -> None:
        decisions.start(change, seating.seat_with_bots(change, name, levels, device))

    return seat_and_deal
