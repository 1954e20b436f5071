"""What each cell of a game was taken for, to be shown beside the sheet that results."""

from ohhell.sheets.draft import Draft
from ohhell.sheets.grid import Cell, Meaning
from ohhell.sheets.inference.interpretation import Interpretation
from ohhell.sheets.layouts.headings import EXTRAS
from ohhell.sheets.parsed_game import Marks

SEVERAL = "several"
"""The role of a cell such as `2/1`."""


def marks_of(draft: Draft, best: Interpretation | None) -> Marks:
    """With no interpretation, they go by the headings alone."""
    marks: dict[tuple[int, int], Meaning] = {}

    def mark(cell: Cell, role: str | None, player: str | None = None) -> None:
        address = draft.grid.address(cell)
        if player and (before := marks.get(address)) and before.role != role:
            role = SEVERAL if before.role and role else before.role or role
        marks[address] = Meaning(role, player)

    if draft.title is not None:
        marks[draft.title, 0] = Meaning("title")
    for row in draft.headings:
        for column in range(
            max(cells[-1].column for slot in draft.slots for cells in slot.cells) + 1
        ):
            mark(Cell("", row, column), "heading")
    for role, cells in draft.beside:
        is_sizes = best and [cell.text for cell in cells] == list(map(str, best.schedule.sizes))
        for cell in cells:
            mark(cell, "cards" if is_sizes and not draft.column("cards") else role)
    for slot in draft.slots:
        role = slot.role if not best or slot.role in EXTRAS else None
        if best and slot is best.scores:
            role = "total" if best.numbers.running else "points"
        elif best and (slot is best.bids or slot is best.tricks):
            role = "bid" if slot is best.bids else "tricks"
        for cells in slot.cells:
            for player, cell in zip(draft.players, cells, strict=True):
                mark(cell, "penalty" if role in EXTRAS else role, player)
                for column, each in draft.headed.items():
                    mark(Cell("", cell.row, column), each)
    for cells in draft.totals:
        for cell in cells:
            mark(cell, "check")
    for _, cells in draft.footnotes:
        for cell in cells:
            mark(cell, "penalty")
    return marks
