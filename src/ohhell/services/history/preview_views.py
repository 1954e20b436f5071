"""What the preview of an import shows."""

from dataclasses import dataclass, field

from ohhell.formats.import_choices import ImportChoices
from ohhell.services.history.results import PreviewedGame
from ohhell.storage.imports import ImportStanding
from ohhell.text.message import Message


@dataclass(frozen=True)
class LineInGrid:
    """A row or a column, and what it was taken for."""

    at: int
    label: str
    """`C` or `4`."""
    role: str | None
    player: str | None


@dataclass(frozen=True)
class RowInGrid(LineInGrid):
    texts: list[str]
    read: list[bool]
    doubtful: list[bool]
    starts_game: bool


@dataclass(frozen=True)
class GridInView:
    tab: int
    tabs: list[str]
    columns: list[LineInGrid]
    rows: list[RowInGrid]
    earlier: int | None
    """The row from which to look, to see those above."""
    later: int | None


@dataclass(frozen=True)
class GameFound:
    key: str
    """For `left_out`."""
    tab: int
    row: int
    column: int
    date: str | None
    players: tuple[str, ...]
    standing: ImportStanding | None
    """None for one that is left out."""
    warnings: int


@dataclass(frozen=True)
class GameWarning:
    game: int
    text: Message


@dataclass(frozen=True)
class OfferedAnswer:
    label: Message
    choices: ImportChoices
    """All of them, with this one made."""


@dataclass(frozen=True)
class NotRead:
    reason: Message
    tab: int
    row: int
    is_game: bool
    answers: list[OfferedAnswer]


@dataclass(frozen=True)
class LookAlike:
    name: str
    known: str


@dataclass(frozen=True)
class ImportPreview:
    choices: ImportChoices
    remembered: bool
    """Whether they are those that were made for an earlier file."""
    refusal: Message | None = None
    """Why nothing can be saved yet. It is also the first of any that are `not_read`."""
    encoding: str | None = None
    count: int = 0
    tally: dict[ImportStanding, int] = field(default_factory=dict)
    games: list[GameFound] = field(default_factory=list)
    """The one in view, and those around it."""
    first_listed: int = 0
    warnings: list[GameWarning] = field(default_factory=list)
    """About the games that would be saved."""
    more_warnings: int = 0
    shown: PreviewedGame | None = None
    not_read: list[NotRead] = field(default_factory=list)
    more_not_read: int = 0
    names: list[str] = field(default_factory=list)
    """As the file has them, before any correction."""
    look_alikes: list[LookAlike] = field(default_factory=list)
    grid: GridInView | None = None


@dataclass(frozen=True)
class LatestImport:
    id: str
    name: str
    when: str
    games: int


@dataclass(frozen=True)
class Undoable:
    latest: LatestImport | None
