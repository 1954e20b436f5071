"""A score sheet as the pages draw it, at a table and in the history."""

from ohhell.core.sheet import Sheet
from ohhell.table.view_cache import MOST_TABLES, View, remembering


@remembering(MOST_TABLES)
def sheet_view(sheet: Sheet) -> View:
    """The paper sheet: under each name, a bid and a running total. None where they sat out."""
    lines = []
    for line, totals in zip(sheet.lines, sheet.running_totals[1:], strict=True):
        cells: list[View | None] = [None] * len(sheet.players)
        for player, bid, tricks in zip(line.seats, line.bids, line.tricks, strict=True):
            cells[player] = {"bid": bid, "tricks": tricks, "total": totals[player]}
        lines.append(
            {
                "cards": line.cards,
                "trump": line.trump,
                "dealer": None if line.dealer is None else line.seats[line.dealer],
                "cells": cells,
                "warnings": list(line.warnings(sheet.rules).values()),
                "adjustments": [adjustment._asdict() for adjustment in line.adjustments],
            }
        )
    return {
        "lines": lines,
        "to_come": sheet.to_come,
        "totals": sheet.totals,
        "made": sheet.bids_made,
        "leaders": sheet.leaders if len(sheet.leaders) < len(sheet.contenders) else (),
        "withdrawn": sheet.withdrawn,
        "finished": sheet.is_over,
        "winners": sheet.winners,
        "target": None if sheet.rules.target == "none" else sheet.rules.target,
    }
