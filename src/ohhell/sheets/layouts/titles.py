"""A game's date, from its own column or from the titles above it."""

import re

from ohhell.core.errors import InvalidSheet
from ohhell.sheets import dates
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell, Row
from ohhell.sheets.values import is_blank, is_numeric
from ohhell.text.message import Message, listed
from ohhell.text.words import quoted

_ABOUT_THE_FILE = re.compile("export|print|generat|creat|saved|updated", re.IGNORECASE)


def date_from_cell(draft: Draft, cell: Cell, day_first: bool | None) -> None:
    found = dates.possible_dates(cell.text, day_first)
    if len(found) > 1:
        raise InvalidSheet(
            Message(
                "ambiguous_date",
                "Cell {cell} has {text}, which is {dates}. Write the one meant.",
                cell=draft.grid.name(cell),
                text=quoted(cell.text),
                dates=listed(found, "or"),
            )
        )
    if found:
        draft.date = found[0]
    elif not is_blank(cell.text):
        draft.warnings.append(
            Message(
                "not_read_as_date",
                "Cell {cell} has {text}, which is not read as a date.",
                cell=draft.grid.name(cell),
                text=quoted(cell.text),
            )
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
        found = dates.possible_dates(text)
        if len(found) > 1:
            draft.warnings.append(
                Message(
                    "ambiguous_date_in_title",
                    "{text} could be {dates}, so the game has no date.",
                    text=quoted(text),
                    dates=listed(found, "or"),
                )
            )
            return
        draft.date = found[0] if found else None
