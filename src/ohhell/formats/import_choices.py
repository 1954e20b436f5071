"""What a person has said about a file of scores, where the importer's own guess would not do."""

from dataclasses import dataclass, field
from typing import Annotated, Literal, get_args

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

MOST_CHOICES = 200

Role = Literal[
    "player", "round", "cards", "bid", "tricks", "points", "total",
    "dealer", "trump", "date", "game", "penalty", "ignore",
]  # fmt: skip
ROLES: tuple[Role, ...] = get_args(Role)
DateOrder = Literal["day-first", "month-first"]

_Index = Annotated[int, msgspec.Meta(ge=0, le=2_000_000)]
_Text = Annotated[str, msgspec.Meta(max_length=200)]


@dataclass(frozen=True)
class ChosenLine:
    """A row or a column. Tabs, rows and columns count from 0."""

    tab: _Index
    at: _Index
    role: Role | Literal["heading", "start"] | None = None
    """`start` is where a game begins."""
    player: _Text | None = None


@dataclass(frozen=True)
class ChosenCell:
    tab: _Index
    row: _Index
    column: Annotated[int, msgspec.Meta(ge=0, lt=1000)]
    text: _Text


@dataclass(frozen=True)
class ImportChoices:
    encoding: _Text | None = None
    dates: DateOrder | None = None
    scoring: _Text | None = None
    names: dict[_Text, _Text] = field(default_factory=dict)
    """Each name as it is written, and as it should be."""
    headings: dict[_Text, Role] = field(default_factory=dict)
    columns: tuple[ChosenLine, ...] = ()
    rows: tuple[ChosenLine, ...] = ()
    cells: tuple[ChosenCell, ...] = ()
    hidden_tabs: bool = False
    """Whether to read them."""
    as_written: bool = False
    """Whether a score that does not follow from its bid and tricks counts all the same."""
    left_out: tuple[_Text, ...] = ()
    """The keys of the games that are not to be saved."""


def read_choices(keys: object) -> ImportChoices:
    try:
        chosen = msgspec.convert(keys, ImportChoices)
        msgspec.json.encode(chosen)  # It refuses half of a character, which could not be stored.
    except (msgspec.ValidationError, UnicodeError) as error:
        raise OhHellError(
            Message("choices_malformed", "The choices cannot be read: {fault}.", fault=str(error))
        ) from None
    if (
        sum(len(each) for each in vars(chosen).values() if isinstance(each, dict | tuple))
        > MOST_CHOICES
    ):
        raise OhHellError(
            Message(
                "too_many_choices",
                "One file takes {most} corrections at most. Make the rest in the file itself.",
                most=MOST_CHOICES,
            )
        )
    return chosen


def combined(first: ImportChoices, later: ImportChoices) -> ImportChoices:
    """Where the two differ, the later counts."""

    def lines(*groups: tuple[ChosenLine, ...]) -> tuple[ChosenLine, ...]:
        return tuple({(each.tab, each.at): each for group in groups for each in group}.values())

    return ImportChoices(
        later.encoding or first.encoding,
        later.dates or first.dates,
        later.scoring or first.scoring,
        first.names | later.names,
        first.headings | later.headings,
        lines(first.columns, later.columns),
        lines(first.rows, later.rows),
        first.cells + later.cells,
        first.hidden_tabs or later.hidden_tabs,
        first.as_written or later.as_written,
        first.left_out + later.left_out,
    )
