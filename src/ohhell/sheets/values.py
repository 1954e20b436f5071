"""What the text of one cell says: a number, several numbers, a name or a trump."""

import re
import unicodedata
from functools import lru_cache

from ohhell.core import fields
from ohhell.core.cards import parse_suit
from ohhell.core.errors import InvalidCard, InvalidSheet
from ohhell.core.names import name_key
from ohhell.core.play.tabletop import UNNAMED
from ohhell.sheets.grid import UNSTORED, Cell, Grid
from ohhell.text.words import quoted

_DASHES = str.maketrans("−–—", "---")
_NUMBER = re.compile(r"[+-]?\d{1,9}(?:[.,]0{1,2}|\.0{4,}|(?:\.\d{1,15})?e[+-]?\d{1,2})?")
_SEVERAL = re.compile(
    r"(\d{1,2}) ?[-/|:,(= ] ?([+-]?\d{1,6})?\)?(?: ?[/|:,(= ] ?([+-]?\d{1,6})?\)?)?"
)
_COUNTED = re.compile(r"(?:round|rd|r|hand|deal|#)\.? ?(\d{1,4})|(\d{1,2}) ?(?:cards?|[↑↓♠♥♦♣])")
_NO_TRUMP = ("nt", "n", "none", "no", "no-trump", "no-trumps")


def plain(text: str) -> str:
    """One spelling for wide digits, dashes, spaces and letter case. A name takes `whose`."""
    return " ".join(unicodedata.normalize("NFKC", text[:200]).translate(_DASHES).casefold().split())


@lru_cache(maxsize=8192)
def whose(text: str) -> str:
    """The key of the name in a cell."""
    return name_key(text[:200])


@lru_cache(maxsize=8192)
def number(text: str) -> int | None:
    text = plain(text).removeprefix("'")
    if negative := re.fullmatch(r"\((\d+)\)|(\d+)-", text):
        text = f"-{negative[1] or negative[2]}"
    if not _NUMBER.fullmatch(text):
        return None
    value = float(text.replace(",", "."))
    return int(value) if value.is_integer() and abs(value) <= fields.MOST_POINTS // 1000 else None


@lru_cache(maxsize=8192)
def counted(text: str) -> int | None:
    """A round's number or its cards, which may come with a word: `Round 3`, `3 cards`."""
    match = _COUNTED.fullmatch(plain(text))
    return int(match[1] or match[2]) if match else number(text)


@lru_cache(maxsize=8192)
def parts(text: str) -> tuple[str, ...]:
    """The numbers in a cell such as `2/1=14`. Any other text is one part."""
    match = number(text) is None and _SEVERAL.fullmatch(plain(text))
    return tuple(part or "" for part in match.groups()) if match else (text,)


@lru_cache(maxsize=8192)
def is_numeric(text: str) -> bool:
    return text == UNSTORED or counted(text) is not None or len(parts(text)) > 1


@lru_cache(maxsize=8192)
def is_blank(text: str) -> bool:
    return not plain(text).strip("-_.?")


def whole(grid: Grid, cell: Cell, what: str, most: int | None = None) -> int | None:
    """The number in a cell, from 0 to `most` if that is given. An empty cell is None."""
    value = number(cell.text)
    if value is not None and (most is None or 0 <= value <= most):
        return value
    if is_blank(cell.text):
        return None
    raise unreadable(grid, cell, what + ("" if most is None else f" from 0 to {most}"))


def unreadable(grid: Grid, cell: Cell, what: str) -> InvalidSheet:
    if cell.text == UNSTORED:
        return grid.fault(
            cell, "is a formula with no stored value. Open the file in a spreadsheet and save it."
        )
    found = f"has {quoted(cell.text)}" if cell.text else "is empty"
    return grid.fault(cell, f"{found}, where there should be {what}.")


def person(grid: Grid, cell: Cell) -> str:
    if cell.text == UNSTORED:
        raise unreadable(grid, cell, "a name")
    with fields.reported_as(InvalidSheet, f"Cell {grid.name(cell)}"):
        name = unicodedata.normalize("NFC", " ".join(cell.text.split()))
        return fields.text(name[1:] if re.match("'[-=+@]", name) else name, "A name")


@lru_cache(maxsize=256)
def trump(text: str) -> str | None:
    text = plain(text).removesuffix(".")
    if fields.slug(text) in _NO_TRUMP:
        return None
    try:
        return parse_suit(text)
    except InvalidCard:
        return UNNAMED
