"""A game as a layout gives it up: cells in order, whose meaning is still to be settled."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell.sheets.grid import Cell, Grid
from ohhell.text.message import Message

ByRound = list[list[int | None]]
"""By round, then by player."""


class Slot(NamedTuple):
    """One place that every player has in every round, such as the left of two columns."""

    role: str | None
    """What its heading calls it, if anything."""
    cells: list[list[Cell]]
    """By round, then by player."""


@dataclass
class Draft:
    grid: Grid
    layout: Message
    players: list[str]
    slots: list[Slot]
    beside: list[tuple[str | None, list[Cell]]]
    """The columns that belong to a whole round, each with its role: cards, dealer, trump."""
    date: str | None = None
    totals: list[list[Cell]] = field(default_factory=list)
    """By player, what stands in a row of totals."""
    warnings: list[Message] = field(default_factory=list)

    def column(self, role: str) -> list[Cell] | None:
        columns = (cells for each, cells in self.beside if each == role)
        return next((cells for cells in columns if any(cell.text for cell in cells)), None)

    @property
    def corner(self) -> Cell:
        return self.slots[0].cells[0][0]
