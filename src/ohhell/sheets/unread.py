"""What stands between some cells and a game, and how a person might settle it."""

from dataclasses import dataclass
from typing import NamedTuple

from ohhell.core.errors import InvalidSheet
from ohhell.formats.import_choices import ChosenLine, ImportChoices, Role
from ohhell.sheets.grid import Cell, Grid
from ohhell.text.message import Message


class Answer(NamedTuple):
    label: Message
    choices: ImportChoices
    """To be added to those already made."""


class _Answerable(InvalidSheet):
    def __init__(self, reason: Message, *answers: Answer) -> None:
        super().__init__(reason)
        self.answers = answers


class NoGame(_Answerable):
    """Cells that are no score sheet at all, unless somebody answers that they are."""


class Doubt(_Answerable):
    """Two readings fit, and differ."""


@dataclass(frozen=True)
class Unread:
    reason: Message
    tab: int
    row: int
    is_game: bool = False
    """Whether it is a game that must be put right, and not just some other numbers."""
    answers: tuple[Answer, ...] = ()

    @classmethod
    def of(cls, error: InvalidSheet, grid: Grid, corner: Cell) -> "Unread":
        answers = error.answers if isinstance(error, _Answerable) else ()
        row = grid.address(corner)[0]
        return cls(error.message, grid.place, row, not isinstance(error, NoGame), answers)

    @property
    def is_question(self) -> bool:
        return self.is_game and bool(self.answers)


def no_names(grid: Grid, corner: Cell) -> Message:
    return Message(
        "numbers_without_names",
        "The numbers from cell {cell} have no players' names above or beside them, "
        "and are not read.",
        cell=grid.name(corner),
    )


def lines_as(role: Role, grid: Grid, *cells: Cell, by_row: bool) -> ImportChoices:
    """The choice that gives this role to the file's rows, or columns, in which these cells lie."""
    places = dict.fromkeys(grid.address(cell)[not by_row] for cell in cells)
    lines = tuple(ChosenLine(grid.place, at, role) for at in places)
    return ImportChoices(rows=lines) if by_row else ImportChoices(columns=lines)
