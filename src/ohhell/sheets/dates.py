"""Dates as people write them. 03/04/2026 is two dates, unless another one settles the order."""

import re
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import lru_cache

from ohhell.sheets import vocabulary
from ohhell.sheets.values import folded, number, unaccented

_MONTHS = {
    start: month for month, starts in enumerate(vocabulary.MONTHS, 1) for start in starts.split()
}
_MONTH = rf"({'|'.join(_MONTHS)})[a-z]*\.?"
_DAY = r"(\d\d?)(?:st|nd|rd|th|er|e)?"
_YEAR_FIRST = re.compile(r"\b(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?!\d)")
_YEAR_LAST = re.compile(r"\b(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)\b")
_DAY_MONTH = re.compile(rf"\b{_DAY}\.?[- ](?:de )?{_MONTH},?[- ](?:de )?(\d{{4}}|\d\d)\b")
_MONTH_DAY = re.compile(rf"\b{_MONTH} {_DAY},? (\d{{4}})\b")
_WITHOUT_YEAR = re.compile(rf"(\d\d?)\.?[- ]{_MONTH}|{_MONTH}[- ](\d\d?)")
_ONLY_A_DATE = re.compile(
    rf"\d{{5}}|{_YEAR_FIRST.pattern}|{_DAY_MONTH.pattern}|{_MONTH_DAY.pattern}"
)
_SINCE_1970 = re.compile(r"([12]\d{9})(?:\d{3}|\.\d+)?")
"""Seconds or milliseconds, as apps keep time."""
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
    if stamp := _SINCE_1970.fullmatch(text):
        return [datetime.fromtimestamp(int(stamp[1]), UTC).isoformat()]
    found = set()
    for year, month, day in _orders(unaccented(text), day_first):
        century = 0 if year > 99 else 1900 if year > 68 else 2000
        with suppress(ValueError):
            found.add(date(century + year, month, day).isoformat())
    return sorted(found)


def _orders(text: str, day_first: bool | None) -> list[tuple[int, int, int]]:
    if match := _YEAR_FIRST.search(text):
        return [(int(match[1]), int(match[2]), int(match[3]))]
    if match := _DAY_MONTH.search(text):
        return [(int(match[3]), _MONTHS[match[2]], int(match[1]))]
    if match := _MONTH_DAY.search(text):
        return [(int(match[3]), _MONTHS[match[1]], int(match[2]))]
    if match := _YEAR_LAST.search(text):
        first, second, year = int(match[1]), int(match[3]), int(match[4])
        orders = {True: (year, second, first), False: (year, first, second)}
        if day_first is None:
            return [orders[True]] if match[2] == "." else list(orders.values())
        return [orders[day_first if max(first, second) <= 12 else first > 12]]
    return []


@lru_cache(maxsize=4096)
def as_typed(text: str, *, day_first: bool, shown_day_first: bool) -> str | None:
    """The `2/1` that a spreadsheet took for this date, if the whole text is one."""
    text = unaccented(text)
    if match := _YEAR_LAST.fullmatch(text):
        day, month = (int(match[at]) for at in ((1, 3) if shown_day_first else (3, 1)))
    elif match := _WITHOUT_YEAR.fullmatch(text):
        day, month = int(match[1] or match[4]), _MONTHS[match[2] or match[3]]
    elif _ONLY_A_DATE.fullmatch(text) and (found := possible_dates(text)):
        whole = date.fromisoformat(found[0])
        day, month = 0 if whole.year == 2000 else whole.day, whole.month
    else:
        return None
    # Excel takes 2/0 for February 2000, wherever it is.
    return f"{day}/{month}" if day_first and day else f"{month}/{day}"
