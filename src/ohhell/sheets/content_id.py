"""The id that a game's content gives it."""

import hashlib
import unicodedata

from ohhell.core.sheet import Sheet


def content_id(sheet: Sheet, date: str | None) -> str:
    """The same for one game, whatever its layout, letter case, column order or scoring."""
    # Not `name_key`: ids are stored, so this folding can never change.
    names = [unicodedata.normalize("NFKC", name).casefold() for name in sheet.players]
    rounds = []
    for line in sheet.lines:
        cells = zip([names[p] for p in line.seats], line.bids, line.tricks, strict=True)
        rounds.append((line.cards, sorted(cells, key=_in_order)))
    content: tuple[object, ...] = sorted(names), date, rounds
    if has_only_points(sheet):
        content += ([sorted(zip(names, row, strict=True)) for row in sheet.running_totals],)
    return hashlib.sha256(ascii(content).encode()).hexdigest()[:16]


def has_only_points(sheet: Sheet) -> bool:
    no_bids = all(bid is None for line in sheet.lines for bid in line.bids)
    return no_bids and any(line.written for line in sheet.lines)


def _in_order(cell: tuple[str, int | None, int | None]) -> tuple[str, int, int]:
    name, bid, tricks = cell
    return name, -1 if bid is None else bid, -1 if tricks is None else tricks
