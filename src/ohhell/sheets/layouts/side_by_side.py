"""Where a tab might be cut into games that stand side by side."""

from itertools import pairwise
from typing import NamedTuple

from ohhell.sheets.grid import Grid, Row
from ohhell.sheets.layouts.headings import name_and_role, role
from ohhell.sheets.values import folded, is_numeric

_OF_A_ROUND = "cards", "round", "dealer", "trump", "date", "player"


class Strips(NamedTuple):
    grids: list[Grid]
    likely: bool
    """Whether a heading shows the cuts, and not only a gap or a name that comes again."""


def strips(grid: Grid) -> Strips | None:
    top = grid.rows[:60]
    used = sorted({column for row in top for column, text in enumerate(row.texts) if text})
    gaps = [after for before, after in pairwise(used) if after > before + 1]
    words = [row for row in top[:12] if sum(map(is_numeric, row.texts)) < 2]
    headed = sorted(grid.column_starts) or max(map(_at_headings, words), key=len, default=[])
    cuts = headed or max(map(_at_names, words), key=len, default=[])
    if cuts and not grid.column_starts:  # A game may have a column or two before what is repeated.
        cuts = [max((gap for gap in gaps if cut - 2 <= gap <= cut), default=cut) for cut in cuts]
    if not (cuts := cuts or gaps):
        return None
    width = max(len(row.texts) for row in grid.rows)
    shared = [] if headed and not grid.column_starts else _shared(words, cuts[0])
    spans = [range(start, stop) for start, stop in pairwise([0, *cuts, width]) if stop > start + 1]
    grids = [grid.narrowed([*(shared if span.start else ()), *span]) for span in spans]
    return Strips(grids, bool(headed)) if len(grids) > 1 else None


def _at_headings(row: Row) -> list[int]:
    """Where the first heading of a whole round comes again."""
    texts = [folded(text) if role(text) in _OF_A_ROUND else "" for text in row.texts]
    first = next(filter(None, texts), None)
    if first is None or any(name_and_role(text)[0] for text in row.texts[: texts.index(first)]):
        return []
    return [column for column, text in enumerate(texts) if text == first][1:]


def _at_names(row: Row) -> list[int]:
    """Where a player's heading comes again, after somebody else's."""
    cuts, last = [], ""
    seen: set[str] = set()
    for column, text in enumerate(row.texts):
        if not (text and name_and_role(text)[0]) or text == last:
            continue
        if text in seen:
            cuts.append(column)
            seen.clear()
        seen.add(last := text)
    return cuts


def _shared(words: list[Row], first_cut: int) -> list[int]:
    """One column of hand sizes may serve every game."""
    found = (
        column
        for row in words
        for column, text in enumerate(row.texts[:first_cut])
        if role(text) in ("cards", "round") and text not in row.texts[first_cut:]
    )
    return sorted(set(found))
