"""All that may be asked of a table."""

from dataclasses import dataclass
from typing import Any, Literal

from ohhell.eventlog.command import Command, FirstTotal, described

_FIRST_TOTAL = "A joiner's first total."


@dataclass(frozen=True, kw_only=True)
class _AtTable(Command):
    by: int | None = described("On a shared device, which of its people asks.", None)


@dataclass(frozen=True, kw_only=True)
class _AboutMember(_AtTable):
    member: int = described("An id from the view's `people`.")


@dataclass(frozen=True, kw_only=True)
class Start(_AtTable):
    type: Literal["start"] = "start"


@dataclass(frozen=True, kw_only=True)
class MakeMove(_AtTable):
    type: Literal["move"] = "move"
    turn: Any = described("As the view gave it.")
    move: Any = described("A bid, a card, or the letter of the suit named as trump.")


@dataclass(frozen=True, kw_only=True)
class TakeBack(_AtTable):
    type: Literal["take_back"] = "take_back"


@dataclass(frozen=True, kw_only=True)
class Pause(_AtTable):
    type: Literal["pause"] = "pause"


@dataclass(frozen=True, kw_only=True)
class Resume(_AtTable):
    type: Literal["resume"] = "resume"


@dataclass(frozen=True, kw_only=True)
class Reschedule(_AtTable):
    type: Literal["schedule"] = "schedule"
    to_come: list[int] = described("The hand sizes after this round.")


@dataclass(frozen=True, kw_only=True)
class End(_AtTable):
    type: Literal["end"] = "end"


@dataclass(frozen=True, kw_only=True)
class Configure(_AtTable):
    type: Literal["configure"] = "configure"
    timer: int | None = described("Seconds a turn, or 0 for none.", None, ge=0, le=3600)
    talk: bool | None = None
    hints: bool | None = None


@dataclass(frozen=True, kw_only=True)
class Say(_AtTable):
    type: Literal["say"] = "say"
    text: str


@dataclass(frozen=True, kw_only=True)
class React(_AtTable):
    type: Literal["react"] = "react"
    reaction: str


@dataclass(frozen=True, kw_only=True)
class AddBot(_AtTable):
    type: Literal["add_bot"] = "add_bot"
    level: str
    start: FirstTotal = described(_FIRST_TOTAL, 0)


@dataclass(frozen=True, kw_only=True)
class SetChairs(_AtTable):
    type: Literal["chairs"] = "chairs"
    chairs: int = described("Bots take whichever are still empty at the start.")


@dataclass(frozen=True, kw_only=True)
class Admit(_AboutMember):
    type: Literal["admit"] = "admit"
    start: FirstTotal = described(_FIRST_TOTAL, 0)


@dataclass(frozen=True, kw_only=True)
class Remove(_AboutMember):
    type: Literal["remove"] = "remove"


@dataclass(frozen=True, kw_only=True)
class Leave(_AtTable):
    type: Literal["leave"] = "leave"


@dataclass(frozen=True, kw_only=True)
class Reorder(_AtTable):
    type: Literal["reorder"] = "reorder"
    members: list[int] = described("The view's `order`, rearranged.")


@dataclass(frozen=True, kw_only=True)
class StandIn(_AboutMember):
    type: Literal["stand_in"] = "stand_in"


@dataclass(frozen=True, kw_only=True)
class TakeSeat(_AtTable):
    type: Literal["take_seat"] = "take_seat"


@dataclass(frozen=True, kw_only=True)
class MakeHost(_AboutMember):
    type: Literal["make_host"] = "make_host"


@dataclass(frozen=True, kw_only=True)
class ChooseLook(_AtTable):
    type: Literal["look"] = "look"
    face: Literal["cat", "dog", "fox", "bear", "rabbit", "frog", "panda", "mouse"]
    colour: Literal["red", "orange", "yellow", "green", "teal", "blue", "purple", "pink"]


@dataclass(frozen=True, kw_only=True)
class PutName(_AtTable):
    """Put your name to a finished game against bots."""

    type: Literal["put_name"] = "put_name"
    name: str


@dataclass(frozen=True, kw_only=True)
class PlayAgain(_AtTable):
    """Take your own seat at the next table."""

    type: Literal["play_again"] = "play_again"


@dataclass(frozen=True, kw_only=True)
class Rematch(_AtTable):
    """Deal everybody in again at once."""

    type: Literal["rematch"] = "rematch"


AtThisTable = (
    Start
    | MakeMove
    | TakeBack
    | Pause
    | Resume
    | Reschedule
    | End
    | Configure
    | Say
    | React
    | AddBot
    | SetChairs
    | Admit
    | Remove
    | Leave
    | Reorder
    | StandIn
    | TakeSeat
    | MakeHost
    | ChooseLook
    | PutName
)
TableCommand = AtThisTable | PlayAgain | Rematch
