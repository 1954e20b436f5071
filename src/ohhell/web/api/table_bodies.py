"""The shapes of requests to a table."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from ohhell.web.api.bodies import Command, RulesKeys

MemberId = Annotated[int, Field(description="An id from the view's `people`.")]
Start = Annotated[int | Literal["lowest", "average"], Field(description="A joiner's first total.")]


class NewTable(BaseModel, strict=True):
    name: str
    rules: RulesKeys = "family"
    bots: list[str] = []
    chairs: int = Field(0, ge=0, description="Bots take whichever are still empty at the start.")
    start: bool = Field(False, description="Deal at once, with nobody else to join.")


class Watching(BaseModel, strict=True):
    code: str


class Joining(Watching):
    name: str


class SeatLink(BaseModel, strict=True):
    member: MemberId


class _AtTable(Command):
    by: int | None = Field(None, description="On a shared device, which of its people asks.")


class Simple(_AtTable):
    type: Literal[
        "start",
        "play_again",
        "rematch",
        "take_back",
        "pause",
        "resume",
        "end",
        "leave",
        "take_seat",
    ]


class MakeMove(_AtTable):
    type: Literal["move"]
    turn: Any = Field(description="As the view gave it.")
    move: Any = Field(description="A bid, a card, or the letter of the suit named as trump.")


class AboutMember(_AtTable):
    type: Literal["remove", "stand_in", "make_host"]
    member: MemberId


class AddBot(_AtTable):
    type: Literal["add_bot"]
    level: str
    start: Start = 0


class Chairs(_AtTable):
    type: Literal["chairs"]
    chairs: int = Field(description="Bots take whichever are still empty at the start.")


class Admit(_AtTable):
    type: Literal["admit"]
    member: MemberId
    start: Start = 0


class Reorder(_AtTable):
    type: Literal["reorder"]
    members: list[int] = Field(description="The view's `order`, rearranged.")


class Reschedule(_AtTable):
    type: Literal["schedule"]
    to_come: list[int] = Field(description="The hand sizes after this round.")


class Configure(_AtTable):
    type: Literal["configure"]
    timer: int | None = Field(None, ge=0, le=3600, description="Seconds a turn, or 0 for none.")
    talk: bool | None = None
    hints: bool | None = None


class Say(_AtTable):
    type: Literal["say"]
    text: str


class React(_AtTable):
    type: Literal["react"]
    reaction: str


TableCommand = Annotated[
    Simple
    | MakeMove
    | AboutMember
    | AddBot
    | Chairs
    | Admit
    | Reorder
    | Reschedule
    | Configure
    | Say
    | React,
    Field(discriminator="type"),
]
