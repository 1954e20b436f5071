"""A game as a layout proposes it: cells in order, whose meaning is still to be settled."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.grid import Cell, Grid
from ohhell.sheets.unread import Unread
from ohhell.text.message import Message

ByRound = list[list[int | None]]
"""By round, then by player."""


class Slot(NamedTuple):
    """One place that every player has in every round, such as the left of two columns."""

    role: str | None
    """What its heading calls it, if anything."""
    cells: list[list[Cell]]
    """By round, then by player."""
    chosen: bool = False
    """Whether a person gave it the role."""
    spare: bool = False
    """Whether it may well be nothing to do with the game."""


@dataclass
class Draft:
    grid: Grid
    layout: Message
    players: list[str]
    slots: list[Slot]
    beside: list[tuple[str | None, list[Cell]]]
    """The columns that belong to a whole round, each with its role: cards, dealer, trump."""
    headings: list[int] = field(default_factory=list)
    """Their rows."""
    headed: Mapping[int, str] = field(default_factory=dict)
    """The roles of the columns that say whose a row is, and of which game."""
    numbered: Mapping[int, int] = field(default_factory=dict)
    """The player who has each number, where the sheet gives them numbers."""
    date: str | None = None
    title: int | None = None
    """The file's row that gave the date, if that is no round's."""
    totals: list[list[Cell]] = field(default_factory=list)
    """By player, what stands in a row of totals."""
    footnotes: list[tuple[str, list[Cell]]] = field(default_factory=list)
    """Each row of penalties or bonuses that stands by itself, with its role."""
    warnings: list[Message] = field(default_factory=list)

    def column(self, role: str) -> list[Cell] | None:
        columns = (cells for each, cells in self.beside if each == role)
        return next((cells for cells in columns if any(cell.text for cell in cells)), None)

    @property
    def corner(self) -> Cell:
        return self.slots[0].cells[0][0]


Proposal = Iterator[Draft | Unread]
"""All that one layout makes of a tab."""


def drafted(grid: Grid, corner: Cell, make: Callable[[], Draft | None]) -> Proposal:
    """One game, so that a fault in it does not stop the others."""
    try:
        draft = make()
    except InvalidSheet as error:
        yield Unread.of(error, grid, corner)
    else:
        yield from filter(None, [draft])
