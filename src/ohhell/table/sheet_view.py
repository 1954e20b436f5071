"""A score sheet as the pages draw it, at a table and in the history."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.core.sheet import Sheet
from ohhell.formats.rules import streak_json
from ohhell.formats.shapes import StreakJson
from ohhell.table.view_cache import MOST_TABLES, remembering
from ohhell.text.message import Message


@dataclass(frozen=True)
class SheetCell:
    bid: int | None
    tricks: int | None
    total: int
    all_tricks: int
    streak: int
    """The points for each of these, which are in the total."""


@dataclass(frozen=True)
class SheetAdjustment:
    player: int
    points: int
    note: str


@dataclass(frozen=True, kw_only=True)
class SheetLine:
    cards: int
    trump: str | None
    dealer: int | None
    multiplier: int
    blind: bool
    cells: Sequence[SheetCell | None]
    """By player. None where they sat out."""
    warnings: Sequence[Message]
    adjustments: Sequence[SheetAdjustment]


@dataclass(frozen=True, kw_only=True)
class SheetView:
    """The paper sheet: under each name, a bid and a running total."""

    lines: Sequence[SheetLine]
    to_come: Sequence[int]
    totals: Sequence[int]
    made: Sequence[int]
    leaders: Sequence[int]
    withdrawn: Sequence[int]
    finished: bool
    winners: Sequence[int]
    target: int | None
    runs: Sequence[int]
    """By player, the bids made in a row or, below 0, missed. Empty where no streak counts."""
    streak: StreakJson


@remembering(MOST_TABLES)
def sheet_view(sheet: Sheet) -> SheetView:
    lines = []
    for number, line in enumerate(sheet.lines, 1):
        totals, won = sheet.running_totals[number], sheet.runs_after(number).won
        cells: list[SheetCell | None] = [None] * len(sheet.players)
        for seat, (player, bid, tricks) in enumerate(
            zip(line.seats, line.bids, line.tricks, strict=True)
        ):
            extras = line.for_all_tricks(seat, sheet.rules), won.get(player, 0)
            cells[player] = SheetCell(bid, tricks, totals[player], *extras)
        lines.append(
            SheetLine(
                cards=line.cards,
                trump=line.trump,
                dealer=None if line.dealer is None else line.seats[line.dealer],
                multiplier=line.multiplier,
                blind=line.is_blind(number, sheet.rules),
                cells=cells,
                warnings=list(line.warnings(sheet.rules).values()),
                adjustments=[SheetAdjustment(*each) for each in line.adjustments],
            )
        )
    runs = sheet.runs_after(sheet.rounds_begun).lengths
    everyone = range(len(sheet.players) if sheet.rules.streak.length else 0)
    return SheetView(
        lines=lines,
        to_come=sheet.to_come,
        totals=sheet.totals,
        made=sheet.bids_made,
        leaders=sheet.leaders if len(sheet.leaders) < len(sheet.contenders) else (),
        withdrawn=sheet.withdrawn,
        finished=sheet.is_over,
        winners=sheet.winners,
        target=sheet.rules.target if isinstance(sheet.rules.target, int) else None,
        runs=[runs.get(player, 0) for player in everyone],
        streak=streak_json(sheet.rules.streak),
    )
