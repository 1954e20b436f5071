"""Rows of text, which is what every kind of file comes down to."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.text.message import Message, verbatim

MOST_CELLS = 8_000_000
MOST_ROWS = 1_048_576
MOST_COLUMNS = 1_000

UNSTORED = "\0formula"
"""Stands for a formula with no stored value. No text in a file can be mistaken for it."""


class NoGame(InvalidSheet):
    """Cells that are no score sheet at all, as against a score sheet with a fault."""


class Cell(NamedTuple):
    text: str
    row: int
    column: int


class Row(NamedTuple):
    at: int
    """Its place in the file, from 0."""
    texts: tuple[str, ...]

    def text(self, column: int) -> str:
        return self.texts[column] if column < len(self.texts) else ""

    def cell(self, column: int) -> Cell:
        return Cell(self.text(column), self.at, column)


@dataclass(frozen=True)
class Grid:
    """One tab, without its empty rows."""

    tab: str
    rows: list[Row]
    turned: tuple[int, ...] = ()
    """Where rows and columns have changed places, the file's row behind each column."""

    def name(self, cell: Cell) -> Message:
        """`C4`, as a spreadsheet would show it."""
        row, column = cell.row, cell.column
        if self.turned:
            row, column = self.turned[min(column, len(self.turned) - 1)], row
        letters = ""
        while column >= 0:
            letters, column = chr(65 + column % 26) + letters, column // 26 - 1
        name = f"{letters}{row + 1}"
        if not self.tab:
            return verbatim(name)
        return Message("cell_of_tab", "{cell} of {tab}", cell=name, tab=repr(self.tab))

    def at_cell(self, cell: Cell) -> Message:
        """A place, to stand before a complaint. So is `at_game`."""
        return Message("at_cell", "Cell {cell}", cell=self.name(cell))

    def at_game(self, corner: Cell) -> Message:
        return Message("game_at_cell", "The game at cell {cell}", cell=self.name(corner))


class CellBudget:
    """Counts the used cells of a whole file as its rows are gathered."""

    def __init__(self) -> None:
        self._cells = self._rows = 0
        self._shared: dict[str, str] = {}

    def gather(self, tab: str, rows: Iterable[tuple[int, list[str]]]) -> Grid:
        kept = []
        share = self._shared.setdefault  # Names and dates repeat, and are stored once.
        for at, texts in rows:
            if not any(texts):
                continue
            while not texts[-1]:
                texts.pop()
            self._cells += len(texts)
            self._rows += 1
            if self._cells > MOST_CELLS or self._rows > MOST_ROWS or len(texts) > MOST_COLUMNS:
                raise too_many_cells()
            kept.append(Row(at, tuple(map(share, texts, texts))))
        return Grid(tab, kept)


def too_many_cells() -> InvalidSheet:
    return InvalidSheet(
        Message(
            "too_many_cells",
            "Too many cells are in use: the limits are {cells:,} cells, {rows:,} rows "
            "and {columns:,} columns.",
            cells=MOST_CELLS,
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
    )
