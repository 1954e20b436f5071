"""What the history answers with. Statistics have a package of their own."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from ohhell.core.record import Record
from ohhell.formats.shapes import RecordJson
from ohhell.services.club.directory import Who
from ohhell.table.sheet_view import SheetView, sheet_view
from ohhell.text.message import Message


@dataclass(frozen=True)
class GameInBrief:
    id: str
    date: str | None
    players: list[str]
    scores: list[int]
    winners: list[int]
    withdrawn: list[int]
    finished: bool
    rounds: int
    occasion: Message | None = None
    """What it was, if its cards were the same for everyone."""

    @classmethod
    def of(cls, game: RecordJson) -> Self:
        return cls(
            id=game["id"] or "",
            date=game.get("date"),
            players=game["players"],
            scores=game["scores"],
            winners=game["winners"],
            withdrawn=game.get("withdrawn", []),
            finished=game["finished"],
            rounds=len(game["rounds"]),
        )


@dataclass(frozen=True)
class GameListing:
    games: list[GameInBrief]
    damaged: list[str]
    """The ids of those that cannot be listed."""
    next: int | None
    """How many to skip for the next page, if there may be one."""


@dataclass(frozen=True)
class PastGame:
    id: str
    date: str | None
    finished: bool
    dealt: bool
    """Whether the program dealt it, and so knows its cards."""
    players: tuple[str, ...]
    sheet: SheetView

    @classmethod
    def of(cls, record: Record) -> "PastGame":
        sheet = record.sheet
        return PastGame(
            id=record.id or "",
            date=record.date,
            finished=sheet.is_over,
            dealt=bool(record.rounds),
            players=sheet.players,
            sheet=sheet_view(sheet),
        )


@dataclass(frozen=True)
class KeptGame(PastGame):
    people: list[Who]
    """Who each of the `players` is."""


@dataclass(frozen=True)
class PreviewedGame(PastGame):
    understood: Message


@dataclass(frozen=True)
class ImportReport:
    """What a file holds, and what saving it does or would do."""

    count: int
    new: int
    """The games that are saved, including those that are changed."""
    changed: int
    different: int
    """The games that are not added, since the history keeps another version of them."""
    names: list[str]
    """As the file has them, before any correction."""
    warnings: list[Message]
    games: list[PreviewedGame]
    """The first few."""


class Export(NamedTuple):
    content: bytes
    damaged: list[str]
    """The ids of the games that it lacks."""
