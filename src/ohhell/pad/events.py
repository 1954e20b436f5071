"""All that can happen to a pad. A player is named by their place on the sheet."""

from collections.abc import Sequence
from typing import Any, Literal

import msgspec

from ohhell.eventlog.events import Event

FORMAT = 2


class Opened(Event, frozen=True, tag="opened"):
    id: str
    date: str
    record: Any
    """As JSON."""


class Keyed(Event, frozen=True, tag="admit"):
    """A device has been let in."""


class _Change(Event, frozen=True, kw_only=True):
    format: int = 1
    """An event of an earlier format is replayed as it was first obeyed."""


class Cell(msgspec.Struct, frozen=True):
    player: int
    column: Literal["bids", "tricks"]
    value: int
    was: int | None


class Entered(_Change, frozen=True, tag="enter"):
    round: int
    cards: int
    cells: Sequence[Cell]
    overrule: bool
    overwrite: bool


class Adjusted(_Change, frozen=True, tag="adjust"):
    round: int
    player: int
    points: int
    note: str
    remove: bool


class Joined(_Change, frozen=True, tag="join"):
    name: str
    start: int | str


class Reseated(_Change, frozen=True, tag="seat"):
    players: Sequence[int]


class DealerSet(_Change, frozen=True, tag="dealer"):
    player: int


class MayWinSet(_Change, frozen=True, tag="may_win"):
    player: int
    allowed: bool


class Renamed(_Change, frozen=True, tag="rename"):
    names: Sequence[str]


class Rescheduled(_Change, frozen=True, tag="schedule"):
    to_come: Sequence[int]


class Misdealt(_Change, frozen=True, tag="misdeal"):
    pass


class Ended(_Change, frozen=True, tag="end"):
    pass


class PlayOffBegun(_Change, frozen=True, tag="play_off"):
    pass


class Undone(_Change, frozen=True, tag="undo"):
    pass


class Redone(_Change, frozen=True, tag="redo"):
    pass


class Retracted(_Change, frozen=True, tag="retract"):
    entry: str
    """The id of the command that is undone."""


SheetEvent = (
    Entered
    | Adjusted
    | Joined
    | Reseated
    | DealerSet
    | MayWinSet
    | Renamed
    | Rescheduled
    | Misdealt
    | Ended
    | PlayOffBegun
)
ChangeEvent = SheetEvent | Undone | Redone | Retracted
PadEvent = ChangeEvent | Keyed
