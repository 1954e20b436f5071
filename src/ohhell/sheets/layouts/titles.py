"""A game's date, from its own column or from the titles above it."""

import re

from ohhell.sheets import dates
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell, Row
from ohhell.sheets.values import is_blank, is_numeric
from ohhell.text.words import listing, quoted

_ABOUT_THE_FILE = re.compile("export|print|generat|creat|saved|updated", re.IGNORECASE)


def date_from_cell(draft: Draft, cell: Cell, day_first: bool | None) -> None:
    found = dates.readings(cell.text, day_first)
    if len(found) > 1:
        raise draft.grid.fault(
            cell, f"has {quoted(cell.text)}, which is {listing(found, 'or')}. Write the one meant."
        )
    if found:
        draft.date = found[0]
    elif not is_blank(cell.text):
        draft.warnings.append(
            f"Cell {draft.grid.name(cell)} has {quoted(cell.text)}, which is not read as a date."
        )


def date_from_titles(draft: Draft, titles: list[Row]) -> None:
    texts = [
        text
        for row in reversed(titles[-10:])
        if not _ABOUT_THE_FILE.search(" ".join(row.texts))
        for text in row.texts
    ]
    for text in (*texts, draft.grid.tab):
        if draft.date or (text.isdigit() and is_numeric(text)):
            continue
        found = dates.readings(text)
        if len(found) > 1:
            draft.warnings.append(
                f"{quoted(text)} could be {listing(found, 'or')}, so the game has no date."
            )
            return
        draft.date = found[0] if found else None
