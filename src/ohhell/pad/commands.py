"""All that a scorekeeper may ask of a pad."""

from dataclasses import dataclass
from typing import Literal

from ohhell.eventlog.command import Command, FirstTotal, Strict, described


@dataclass(frozen=True, kw_only=True)
class CellEntry(Strict):
    player: int
    column: Literal["bids", "tricks"]
    value: int
    was: int | None = described("What the scorekeeper saw in it.", None)


@dataclass(frozen=True, kw_only=True)
class Edit(Command):
    """An entry says cell by cell what it replaces. Any other change needs the whole sheet seen."""

    edition: int = described("As the view gave it, so that nothing is changed unseen.")


@dataclass(frozen=True, kw_only=True)
class Enter(Command):
    type: Literal["enter"] = "enter"
    round: int = described("From 0.", ge=0)
    cards: int
    cells: list[CellEntry] = described(min_length=1, max_length=40)
    overrule: bool = described("Keep it in spite of a warning.", False)
    overwrite: bool = described("Keep it in place of someone else's entry.", False)


@dataclass(frozen=True, kw_only=True)
class Retract(Command):
    """An undo that can wait behind its entry, since it takes back nothing else."""

    type: Literal["retract"] = "retract"
    entry: str = described("The `id` of the latest change.", max_length=200)


@dataclass(frozen=True, kw_only=True)
class Undo(Edit):
    type: Literal["undo"] = "undo"


@dataclass(frozen=True, kw_only=True)
class Redo(Edit):
    type: Literal["redo"] = "redo"


@dataclass(frozen=True, kw_only=True)
class Misdeal(Edit):
    type: Literal["misdeal"] = "misdeal"


@dataclass(frozen=True, kw_only=True)
class EndEarly(Edit):
    type: Literal["end"] = "end"


@dataclass(frozen=True, kw_only=True)
class PlayOff(Edit):
    type: Literal["play_off"] = "play_off"


@dataclass(frozen=True, kw_only=True)
class Adjust(Edit):
    type: Literal["adjust"] = "adjust"
    round: int
    player: int
    points: int
    note: str = ""
    remove: bool = False


@dataclass(frozen=True, kw_only=True)
class AddPlayer(Edit):
    type: Literal["join"] = "join"
    name: str
    start: FirstTotal = 0


@dataclass(frozen=True, kw_only=True)
class Reseat(Edit):
    type: Literal["seat"] = "seat"
    players: list[int] = described("Who sits in the next round, in the order of play.")


@dataclass(frozen=True, kw_only=True)
class MayWin(Edit):
    type: Literal["may_win"] = "may_win"
    player: int = described("One who has left.")
    allowed: bool = True


@dataclass(frozen=True, kw_only=True)
class SetDealer(Edit):
    type: Literal["dealer"] = "dealer"
    player: int


@dataclass(frozen=True, kw_only=True)
class Rename(Edit):
    type: Literal["rename"] = "rename"
    names: list[str]


@dataclass(frozen=True, kw_only=True)
class SetSchedule(Edit):
    type: Literal["schedule"] = "schedule"
    to_come: list[int]


PadCommand = (
    Enter
    | Retract
    | Undo
    | Redo
    | Misdeal
    | EndEarly
    | PlayOff
    | Adjust
    | AddPlayer
    | Reseat
    | MayWin
    | SetDealer
    | Rename
    | SetSchedule
)
