"""A game that was read from a file, and the id that its content gives it."""

import hashlib
import unicodedata
from typing import NamedTuple

from ohhell.core.record import Record
from ohhell.core.sheet import Sheet

MOST_WARNINGS = 20


class Found(NamedTuple):
    record: Record
    understood: str
    """For a person: the layout, the scoring and how it is known, and the hook."""
    warnings: tuple[str, ...]


def content_id(sheet: Sheet, date: str | None) -> str:
    """The same for one game, whatever its layout, letter case, column order or scoring."""
    # Not `name_key`: ids are stored, so this folding can never change.
    names = [unicodedata.normalize("NFKC", name).casefold() for name in sheet.players]
    rounds = []
    for line in sheet.lines:
        cells = zip([names[p] for p in line.seats], line.bids, line.tricks, strict=True)
        rounds.append((line.cards, sorted(cells, key=_in_order)))
    return hashlib.sha256(ascii((sorted(names), date, rounds)).encode()).hexdigest()[:16]


def _in_order(cell: tuple[str, int | None, int | None]) -> tuple[str, int, int]:
    name, bid, tricks = cell
    return name, -1 if bid is None else bid, -1 if tricks is None else tricks


def shortened(warnings: list[str]) -> tuple[str, ...]:
    more = len(warnings) - MOST_WARNINGS
    return (*warnings[:MOST_WARNINGS], f"And {more} more.") if more > 1 else tuple(warnings)
