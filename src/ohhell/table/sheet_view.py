"""A score sheet as the pages draw it, at a table and in the history."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.core.sheet import Sheet
from ohhell.table.view_cache import MOST_TABLES, remembering
from ohhell.text.message import Message


@dataclass(frozen=True)
class SheetCell:
    bid: int | None
    tricks: int | None
    total: int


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


@remembering(MOST_TABLES)
def sheet_view(sheet: Sheet) -> SheetView:
    lines = []
    for line, totals in zip(sheet.lines, sheet.running_totals[1:], strict=True):
        cells: list[SheetCell | None] = [None] * len(sheet.players)
        for player, bid, tricks in zip(line.seats, line.bids, line.tricks, strict=True):
            cells[player] = SheetCell(bid, tricks, totals[player])
        lines.append(
            SheetLine(
                cards=line.cards,
                trump=line.trump,
                dealer=None if line.dealer is None else line.seats[line.dealer],
                cells=cells,
                warnings=list(line.warnings(sheet.rules).values()),
                adjustments=[SheetAdjustment(*each) for each in line.adjustments],
            )
        )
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
    )
