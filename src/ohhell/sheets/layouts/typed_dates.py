"""Cells such as `2/1`, for a bid and its tricks, that a spreadsheet has turned into dates."""

from dataclasses import replace

from ohhell.sheets import dates
from ohhell.sheets.grid import Grid, Meaning, Row
from ohhell.sheets.layouts.headings import role
from ohhell.sheets.values import parts


def as_typed(grid: Grid) -> list[Grid]:
    """The grid as it was typed, for each order of day and month that is possible and differs."""
    top = grid.rows[:60]
    real = {column for row in top for column, text in enumerate(row.texts) if role(text) == "date"}
    real |= {at for at, meaning in grid.chosen_columns.items() if meaning == Meaning("date")}
    if all(_typed(row, real, True, True) is row for row in top):
        return []
    told = grid.day_first
    orders = [(True, True), (False, True)] if told is None else [(told, told)]
    first, *other = ([_typed(row, real, *each) for row in grid.rows] for each in orders)
    return [replace(grid, rows=rows) for rows in (first, *(r for r in other if r != first))]


def _typed(row: Row, real: set[int], day_first: bool, shown_day_first: bool) -> Row:
    """A date that stands alone in its row is left as one."""
    typed = [
        None
        if len(text) < 5 or column in real
        else dates.as_typed(text, day_first=day_first, shown_day_first=shown_day_first)
        for column, text in enumerate(row.texts)
    ]
    if not any(typed):
        return row
    texts = tuple(new or old for new, old in zip(typed, row.texts, strict=True))
    return Row(row.at, texts) if sum(len(parts(text)) > 1 for text in texts) > 1 else row
