"""The id that a game's content gives it."""

import hashlib
import unicodedata

from ohhell.core.sheet import Sheet


def content_id(sheet: Sheet, date: str | None) -> str:
    """The same for one game, whatever its layout, letter case, column order or scoring."""
    names, rounds = _names(sheet), []
    for line in sheet.lines:
        cells = zip([names[p] for p in line.seats], line.bids, line.tricks, strict=True)
        rounds.append((line.cards, sorted(cells, key=_in_order)))
    return _digest((sorted(names), date, rounds))


def points_id(sheet: Sheet, date: str | None) -> str:
    """For a game with no bids, which only its points tell from another."""
    names = _names(sheet)
    return _digest((date, [sorted(zip(names, row, strict=True)) for row in sheet.running_totals]))


def _names(sheet: Sheet) -> list[str]:
    # Not `name_key`: ids are stored, so this folding can never change.
    return [unicodedata.normalize("NFKC", name).casefold() for name in sheet.players]


def _digest(content: object) -> str:
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def _in_order(cell: tuple[str, int | None, int | None]) -> tuple[str, int, int]:
    name, bid, tricks = cell
    return name, -1 if bid is None else bid, -1 if tricks is None else tricks
