"""Columns of penalties and bonuses, which become adjustments."""

from collections.abc import Iterator

from ohhell.core.line import Adjustment
from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell
from ohhell.sheets.layouts.headings import EXTRAS
from ohhell.sheets.values import number

Amounts = list[list[int]]
"""By round, then by player."""


def amounts(draft: Draft, begun: int) -> Amounts | None:
    """A penalty counts against its player whether or not it is written with a sign."""
    slots = [slot for slot in draft.slots if slot.role in EXTRAS]
    if not slots:
        return None
    found = [[0] * len(draft.players) for _ in range(begun)]
    for slot in slots:
        # A column that has both signs means them, whatever its heading.
        signed = any((number(cell.text) or 0) < 0 for row in slot.cells for cell in row)
        for row, cells in zip(found, slot.cells, strict=False):
            for player, cell in enumerate(cells):
                row[player] += _amount(None if signed else slot.role, cell)
    return found if any(map(any, found)) else None


def _amount(role: str | None, cell: Cell) -> int:
    value = number(cell.text) or 0
    return -abs(value) if role == "penalty" else value


def are_few(found: Amounts) -> bool:
    """A bonus that many get is likelier the scoring's own, for a made bid."""
    return sum(sum(map(bool, row)) for row in found) <= max(1, len(found) * len(found[0]) // 5)


def in_round(row: list[int]) -> tuple[Adjustment, ...]:
    return tuple(Adjustment(player, points) for player, points in enumerate(row) if points)


def at_the_foot(draft: Draft) -> Iterator[Adjustment]:
    for role, cells in draft.footnotes:
        yield from in_round([_amount(role, cell) for cell in cells])
