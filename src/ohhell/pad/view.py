"""A score sheet as the pad's page needs it, with enough sent ahead to work offline."""

from collections.abc import Sequence
from typing import Any

from ohhell.core.sheet import Line, Sheet
from ohhell.table.view_cache import View


def sheet_on_pad(sheet: Sheet) -> View:
    lines = (*sheet.lines, *sheet.planned_lines())
    return {
        "rules": sheet.rules.to_dict(),
        "players": sheet.players,
        "starts": sheet.starts,
        "scores": sheet.totals,
        "seated": sheet.seated,
        "withdrawn": sheet.withdrawn,
        "next_dealer": sheet.next_dealer,
        "scheduled": len(sheet.schedule),
        "begun": len(sheet.lines),
        "rounds": [_round_view(sheet, line) for line in lines],
        "points": {line.cards: sheet.rules.scoring.table(line.cards) for line in lines},
        "ended_early": sheet.ended,
        "finished": sheet.is_over,
        "winners": sheet.winners,
    }


def _round_view(sheet: Sheet, line: Line) -> View:
    """Its lists go by player rather than by seat."""

    def by_player(numbers: Sequence[int | None]) -> list[Any]:
        seated = dict(zip(line.seats, numbers, strict=False))
        return [seated.get(player) for player in range(len(sheet.players))]

    seats = len(line.seats)
    order = sheet.rules.bidding_order(seats, seats - 1 if line.dealer is None else line.dealer)
    return {
        "cards": line.cards,
        "trump": line.trump,
        "dealer": None if line.dealer is None else line.seats[line.dealer],
        "order": [line.seats[seat] for seat in order],
        "hooked": sheet.rules.hooked(line.cards),
        "tie_break": line.tie_break,
        "bids": by_player(line.bids),
        "tricks": by_player(line.tricks),
        "written": by_player(line.written),
        "adjustments": [adjustment._asdict() for adjustment in line.adjustments],
    }
