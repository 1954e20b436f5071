"""The shapes of requests to the score pad."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field

from ohhell.web.api.bodies import Command, RulesKeys


class _Sheet(BaseModel, strict=True):
    players: list[str] = Field(description="Clockwise.")
    rules: RulesKeys = "family"
    decks: int = Field(1, ge=1, le=2)


class NewPad(_Sheet):
    dealer: int = 0


class BlankSheet(_Sheet):
    paper: Literal["a4", "letter"] = "a4"


class Cell(BaseModel, strict=True):
    player: int
    column: Literal["bids", "tricks"]
    value: int
    was: int | None = Field(None, description="What the scorekeeper saw in it.")


class Enter(Command):
    type: Literal["enter"]
    round: int = Field(ge=0, description="From 0.")
    cards: int
    cells: list[Cell] = Field(min_length=1, max_length=40)
    overrule: bool = Field(False, description="Keep it in spite of a warning.")
    overwrite: bool = Field(False, description="Keep it in place of someone else's entry.")


class Retract(Command):
    """An undo that can wait behind its entry, since it takes back nothing else."""

    type: Literal["retract"]
    entry: str = Field(max_length=200, description="The `id` of the latest change.")


class _Edit(Command):
    edition: int = Field(description="As the view gave it, so that nothing is changed unseen.")


class Plain(_Edit):
    type: Literal["undo", "redo", "misdeal", "end", "play_off"]


class Adjust(_Edit):
    type: Literal["adjust"]
    round: int
    player: int
    points: int
    note: str = ""
    remove: bool = False


class Join(_Edit):
    type: Literal["join"]
    name: str
    start: int | Literal["lowest", "average"] = 0


class Seat(_Edit):
    type: Literal["seat"]
    players: list[int] = Field(description="Who sits in the next round, clockwise.")


class MayWin(_Edit):
    type: Literal["may_win"]
    player: int = Field(description="One who has left.")
    allowed: bool = True


class Dealer(_Edit):
    type: Literal["dealer"]
    player: int


class Rename(_Edit):
    type: Literal["rename"]
    names: list[str]


class Schedule(_Edit):
    type: Literal["schedule"]
    to_come: list[int]


PadCommand = Annotated[
    Enter | Retract | Plain | Adjust | Join | Seat | MayWin | Dealer | Rename | Schedule,
    Field(discriminator="type"),
]
