"""A pad as its page needs it, with enough sent ahead to work offline."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from ohhell.core.sheet import Line, Sheet
from ohhell.formats.rules import rules_json
from ohhell.formats.shapes import RulesJson
from ohhell.pad.edits import Page
from ohhell.pad.state import Pad

Links = Mapping[Literal["watch", "keep"], str]
"""The token that each link carries. Only a scorekeeper is told of `keep`."""


@dataclass(frozen=True)
class PadAdjustment:
    player: int
    points: int
    note: str


@dataclass(frozen=True)
class PadJoiner:
    player: int
    start: str
    among: Sequence[int]
    round: int


@dataclass(frozen=True, kw_only=True)
class PadRound:
    """Its lists go by player rather than by seat."""

    cards: int
    trump: str | None
    dealer: int | None
    order: Sequence[int]
    hooked: bool
    tie_break: bool
    blind: bool
    multiplier: int
    counts_for_streaks: bool
    bids: Sequence[int | None]
    tricks: Sequence[int | None]
    written: Sequence[int | None]
    adjustments: Sequence[PadAdjustment]


@dataclass(frozen=True, kw_only=True)
class PadView:
    id: str
    version: int
    edition: int
    keeper: bool
    links: Links
    can_undo: bool
    can_redo: bool
    rules: RulesJson
    players: Sequence[str]
    places: Sequence[int]
    seated: Sequence[int]
    withdrawn: Sequence[int]
    joiners: Sequence[PadJoiner]
    starts: Sequence[int]
    scores: Sequence[int]
    next_dealer: int | None
    scheduled: int
    begun: int
    rounds: Sequence[PadRound]
    points: Mapping[int, Sequence[Sequence[int]]]
    """By the cards in the round, the bid and the tricks. A round's multiplier is not in them."""
    ended_early: bool
    finished: bool
    winners: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class PadToResume:
    id: str
    date: str | None
    players: Sequence[str]
    round: int


@dataclass(frozen=True, kw_only=True)
class Showing:
    """A pad without its undo list, which would be far too much to send to a worker."""

    id: str
    version: int
    edition: int
    can_undo: bool
    can_redo: bool
    page: Page
    links: Links

    @classmethod
    def of(cls, pad: Pad, links: Links) -> "Showing":
        return cls(
            id=pad.id,
            version=pad.version,
            edition=pad.edition,
            can_undo=pad.earlier.size > 0,
            can_redo=bool(pad.undone),
            page=pad.page,
            links=links,
        )

    def view(self) -> PadView:
        sheet = self.page.sheet
        lines = (*sheet.lines, *sheet.planned_lines())
        return PadView(
            id=self.id,
            version=self.version,
            edition=self.edition,
            keeper="keep" in self.links,
            links=self.links,
            can_undo=self.can_undo,
            can_redo=self.can_redo,
            rules=rules_json(sheet.rules),
            players=sheet.players,
            places=self.page.places,
            seated=sheet.seated,
            withdrawn=sheet.withdrawn,
            joiners=[PadJoiner(*each) for each in self.page.joiners],
            starts=sheet.starts,
            scores=sheet.totals,
            next_dealer=sheet.next_dealer,
            scheduled=len(sheet.schedule),
            begun=len(sheet.lines),
            rounds=[_round_view(sheet, number, line) for number, line in enumerate(lines, 1)],
            points={line.cards: sheet.rules.scoring.table(line.cards) for line in lines},
            ended_early=sheet.ended,
            finished=sheet.is_over,
            winners=sheet.winners,
        )


def to_resume(pad: Pad) -> PadToResume:
    number = pad.sheet.rounds_begun + (not pad.sheet.mid_round)
    return PadToResume(id=pad.id, date=pad.date, players=pad.sheet.players, round=number)


def _round_view(sheet: Sheet, number: int, line: Line) -> PadRound:
    def by_player(numbers: Sequence[int | None]) -> list[int | None]:
        seated = dict(zip(line.seats, numbers, strict=False))
        return [seated.get(player) for player in range(len(sheet.players))]

    seats = len(line.seats)
    order = sheet.rules.bidding_order(seats, seats - 1 if line.dealer is None else line.dealer)
    return PadRound(
        cards=line.cards,
        trump=line.trump,
        dealer=None if line.dealer is None else line.seats[line.dealer],
        order=[line.seats[seat] for seat in order],
        hooked=sheet.rules.hooked(line.cards),
        tie_break=line.tie_break,
        blind=line.is_blind(number, sheet.rules),
        multiplier=line.multiplier,
        counts_for_streaks=line.counts_for(sheet.rules.streak),
        bids=by_player(line.bids),
        tricks=by_player(line.tricks),
        written=by_player(line.written),
        adjustments=[PadAdjustment(*each) for each in line.adjustments],
    )
