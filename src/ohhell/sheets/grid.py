"""Rows of text, which is what every kind of file comes down to."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.text.message import Joined, Message, verbatim

MOST_CELLS = 8_000_000
MOST_ROWS = 1_048_576
MOST_COLUMNS = 1_000

UNSTORED = "\0formula"
"""Stands for a formula with no stored value. No text in a file can be mistaken for it."""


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


class Meaning(NamedTuple):
    """What a row, a column or a cell holds, and whose it is."""

    role: str | None = None
    player: str | None = None


@dataclass(frozen=True)
class Grid:
    """One tab, without its empty rows, and with what a person has said about it."""

    tab: str
    rows: list[Row]
    hidden: bool = False
    place: int = 0
    """Among the file's tabs."""
    chosen_rows: Mapping[int, Meaning] = field(default_factory=dict)
    chosen_columns: Mapping[int, Meaning] = field(default_factory=dict)
    starts: frozenset[int] = frozenset()
    """The rows at which a game is said to begin."""
    column_starts: frozenset[int] = frozenset()
    day_first: bool | None = None
    across: bool = False
    """Whether rows and columns have changed places."""
    origins: tuple[int, ...] = ()
    """For a part of a tab, the file's column behind each of its own, or if `across`, the row."""

    def turned(self, rows: list[Row]) -> Grid:
        """These rows as columns."""
        columns = zip_longest(*(row.texts for row in rows), fillvalue="")
        origins = tuple(row.at for row in rows)
        return replace(
            self,
            rows=[Row(at, texts) for at, texts in enumerate(columns) if any(texts)],
            chosen_rows=self.chosen_columns,
            chosen_columns=_among(self.chosen_rows, origins),
            starts=self.column_starts,
            column_starts=frozenset(),
            across=True,
            origins=origins,
        )

    def narrowed(self, columns: Sequence[int]) -> Grid:
        """Only these columns."""
        rows = (
            Row(row.at, tuple(map(row.text, columns)))
            for row in self.rows
            if len(row.texts) > columns[0]
        )
        return replace(
            self,
            rows=[row for row in rows if any(row.texts)],
            chosen_columns=_among(self.chosen_columns, columns),
            column_starts=frozenset(),
            origins=tuple(columns),
        )

    def address(self, cell: Cell) -> tuple[int, int]:
        """Its row and its column in the file."""
        origins = self.origins
        other = origins[min(cell.column, len(origins) - 1)] if origins else cell.column
        return (other, cell.row) if self.across else (cell.row, other)

    def name(self, cell: Cell) -> Message:
        """`C4`, as a spreadsheet would show it."""
        row, column = self.address(cell)
        name = f"{column_letters(column)}{row + 1}"
        if not self.tab:
            return verbatim(name)
        return Message("cell_of_tab", "{cell} of {tab}", cell=name, tab=repr(self.tab))

    def at_cell(self, cell: Cell) -> Message:
        """A place, to stand before a complaint. So is `at_game`."""
        return Message("at_cell", "Cell {cell}", cell=self.name(cell))

    def at_game(self, corner: Cell) -> Message:
        return Message("game_at_cell", "The game at cell {cell}", cell=self.name(corner))


def _among(chosen: Mapping[int, Meaning], origins: Sequence[int]) -> dict[int, Meaning]:
    return {
        at: chosen[origin]
        for at, origin in enumerate(origins)
        if origin in chosen and chosen[origin].role != "heading"
    }


def cells_named(message: Message) -> Iterator[str]:
    """Each `C4` that `Grid.name` has put into it."""
    for key, value in message.values.items():
        if key == "cell" and isinstance(value, str | Joined):
            yield str(value)
        elif isinstance(value, Message):
            yield from cells_named(value)


def column_letters(column: int) -> str:
    letters = ""
    while column >= 0:
        letters, column = chr(65 + column % 26) + letters, column // 26 - 1
    return letters


class CellBudget:
    """Counts the used cells of a whole file as its rows are gathered."""

    def __init__(self) -> None:
        self._cells = self._rows = 0
        self._shared: dict[str, str] = {}

    def gather(
        self, tab: str, rows: Iterable[tuple[int, list[str]]], *, hidden: bool = False
    ) -> Grid:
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
        return Grid(tab, kept, hidden)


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
