"""A game's date, from its own column or from the titles above it."""

import re
from collections.abc import Iterable
from dataclasses import replace

from ohhell.formats.import_choices import ImportChoices
from ohhell.sheets import dates
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell, Grid, Row
from ohhell.sheets.unread import Answer, Doubt
from ohhell.sheets.values import is_blank, is_numeric, unaccented
from ohhell.sheets.vocabulary import HEADINGS
from ohhell.text.message import Message, listed
from ohhell.text.words import quoted

DATE_ORDERS = (
    Answer(Message("day_first", "The day comes first"), ImportChoices(dates="day-first")),
    Answer(Message("month_first", "The month comes first"), ImportChoices(dates="month-first")),
)
_ABOUT_THE_FILE = re.compile("export|print|generat|creat|saved|updated", re.IGNORECASE)
_NEW_GAME = re.compile(rf"({'|'.join(HEADINGS['game'].split())}) ?#?\d+\b.*")


def is_title(row: Row) -> bool:
    """Whether it is only a date, or a game's number."""
    texts = [text for text in row.texts if text]
    if len(texts) != 1 or is_numeric(texts[0]):
        return False
    return bool(_NEW_GAME.fullmatch(unaccented(texts[0])) or dates.possible_dates(texts[0]))


def order_of_dates(grid: Grid, texts: Iterable[str]) -> bool | None:
    """Whether the day comes first, as a person has said or as these dates show."""
    return dates.day_comes_first(texts) if grid.day_first is None else grid.day_first


def order_in_titles(grid: Grid) -> Grid:
    """The grid, knowing the order of its dates if any of its titles shows it."""
    titles = (text for row in grid.rows if len(set(row.texts)) <= 3 for text in row.texts)
    return replace(grid, day_first=order_of_dates(grid, (t for t in titles if len(t) > 5)))


def date_from_cell(draft: Draft, cell: Cell, day_first: bool | None) -> None:
    found = dates.possible_dates(cell.text, day_first)
    if len(found) > 1:
        raise Doubt(
            Message(
                "ambiguous_date",
                "Cell {cell} has {text}, which is {dates}. Say which comes first, the day or the "
                "month.",
                cell=draft.grid.name(cell),
                text=quoted(cell.text),
                dates=listed(found, "or"),
            ),
            *DATE_ORDERS,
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
        (row.at, text)
        for row in reversed(titles[-10:])
        if not _ABOUT_THE_FILE.search(" ".join(row.texts))
        for text in row.texts
    ]
    for at, text in (*texts, (None, draft.grid.tab)):
        if draft.date or (text.isdigit() and is_numeric(text)):
            continue
        found = dates.possible_dates(text, draft.grid.day_first)
        if len(found) > 1:
            draft.warnings.append(
                Message(
                    "ambiguous_date_in_title",
                    "{text} could be {dates}, so the game has no date until you say which comes "
                    "first, the day or the month.",
                    text=quoted(text),
                    dates=listed(found, "or"),
                )
            )
            return
        if found:
            draft.date, draft.title = found[0], at
