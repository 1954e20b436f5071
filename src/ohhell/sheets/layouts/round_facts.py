"""What is written around a block of rows: `Round 3 (5 cards)`, or `Dealer` beside `Tess`."""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache

from ohhell.sheets.grid import Cell
from ohhell.sheets.layouts.headings import role
from ohhell.sheets.values import number, round_or_cards

COUNTS = "round", "cards"
_NAMED = "dealer", "trump"
FACTS = *COUNTS, *_NAMED
_BREAK = re.compile(r"[,;()|·]|\s[-–—/]\s|(?<=\d)[:.]\s")
_BEFORE_A_VALUE = re.compile(r"(?<=\S)[\s:=]+#?|(?<=[^\W\d])(?=\d)")


def facts_in(cells: Iterable[Cell]) -> dict[str, Cell]:
    """These are one row's."""
    facts: dict[str, Cell] = {}
    waiting = None
    for cell in cells:
        if not cell.text:
            continue
        if waiting and (waiting in _NAMED or number(cell.text) is not None):
            facts.setdefault(waiting, cell)
            waiting = None
            continue
        waiting = role(cell.text) if role(cell.text) in FACTS else None
        for fact, value in _stated(cell.text):
            facts.setdefault(fact, cell._replace(text=value))
    return facts


@lru_cache(maxsize=4096)
def _stated(text: str) -> tuple[tuple[str, str], ...]:
    return tuple(fact for part in _BREAK.split(text[:200]) for fact in _in_part(part.strip()))


def _in_part(part: str) -> Iterator[tuple[str, str]]:
    if number(part) is None and (count := round_or_cards(part)) is not None:
        yield "cards" if part[0].isdigit() else "round", str(count)
        return
    for gap in reversed(list(_BEFORE_A_VALUE.finditer(part))):
        fact, value = role(part[: gap.start()]), part[gap.end() :]
        if value and fact in _NAMED:
            yield fact, value
            return
        if fact in FACTS and (first := re.fullmatch(r"(\d+)(?:\s+(.*))?", value)):
            yield fact, first[1]
            yield from _in_part(first[2] or "")
            return
