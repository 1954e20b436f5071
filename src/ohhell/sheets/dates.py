"""Dates as people write them. 03/04/2026 is two dates, unless another one settles the order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import date, datetime, timedelta

from ohhell.sheets.values import folded, number

_MONTHS = "jan feb mar apr may jun jul aug sep oct nov dec".split()
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(\d\d?)(?:st|nd|rd|th)?"
_YEAR_FIRST = re.compile(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b")
_DAY_MONTH = re.compile(rf"\b{_DAY}\.?[- ]{_MONTH},?[- ](\d{{4}}|\d\d)\b")
_MONTH_DAY = re.compile(rf"\b{_MONTH} {_DAY},? (\d{{4}})\b")
_LONGEST_SITTING = timedelta(hours=6)


def day_comes_first(texts: Iterable[str]) -> bool | None:
    """What the dates of one file show about their order, if they agree."""
    matches = filter(None, (_YEAR_LAST.search(folded(text)) for text in set(texts)))
    shown = {int(m[1]) > 12 for m in matches if max(int(m[1]), int(m[3])) > 12}
    return shown.pop() if len(shown) == 1 else None


def one_sitting(text: str, other: str) -> bool:
    """Whether two timestamps are close enough to be of one game, even across midnight."""
    with suppress(ValueError, TypeError):
        apart = abs(datetime.fromisoformat(text) - datetime.fromisoformat(other))
        return ":" in text and ":" in other and apart <= _LONGEST_SITTING
    return False


def possible_dates(text: str, day_first: bool | None = None) -> list[str]:
    """Every date that some text could hold."""
    if re.match(r"\d{4}-\d\d-\d\d[T ]\d", text):
        with suppress(ValueError):
            return [datetime.fromisoformat(text).isoformat()]
    if (serial := number(text)) and 20_000 < serial < 70_000:
        return [(date(1899, 12, 30) + timedelta(serial)).isoformat()]
    found = set()
    for year, month, day in _orders(folded(text), day_first):
        century = 0 if year > 99 else 1900 if year > 68 else 2000
        with suppress(ValueError):
            found.add(date(century + year, month, day).isoformat())
    return sorted(found)


def _orders(text: str, day_first: bool | None) -> list[tuple[int, int, int]]:
    if match := _YEAR_FIRST.search(text):
        return [(int(match[1]), int(match[2]), int(match[3]))]
    if match := _DAY_MONTH.search(text):
        return [(int(match[3]), _MONTHS.index(match[2]) + 1, int(match[1]))]
    if match := _MONTH_DAY.search(text):
        return [(int(match[3]), _MONTHS.index(match[1]) + 1, int(match[2]))]
    if match := _YEAR_LAST.search(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        orders = {True: (year, second, first), False: (year, first, second)}
        if match[2] == ".":
            return [orders[True]]
        return list(orders.values()) if day_first is None else [orders[day_first]]
    return []
