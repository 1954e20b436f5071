"""The choices that were made for a file, kept for the next one of its shape."""

import hashlib
import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.formats.encoding import plain
from ohhell.formats.import_choices import ImportChoices, read_choices
from ohhell.sheets.constraints import heading_rows, is_headed
from ohhell.sheets.files.opening import OpenedFile
from ohhell.sheets.files.text import is_code_page
from ohhell.sheets.grid import Grid
from ohhell.sheets.values import is_numeric

Memory = dict[str, Any]
"""By shape, the choices and a digest of each row that they name. The latest comes last."""

MOST_SHAPES = 30


def with_remembered(memory: Memory, file: OpenedFile, choices: ImportChoices) -> Memory:
    """With no choices, the shape is forgotten."""
    shape, choices = _shape(file.grids), replace(choices, left_out=())
    kept = {key: each for key, each in memory.items() if key != shape}
    if shape and choices != ImportChoices():
        places = {(each.tab, each.row) for each in choices.cells}
        places |= {(each.tab, each.at) for each in choices.rows}
        rows = sorted(_row_digest(file.grids, *place) for place in places)
        kept[shape] = {"choices": plain(choices), "rows": rows}
    return dict(list(kept.items())[-MOST_SHAPES:])


def recalled(memory: Memory, file: OpenedFile) -> ImportChoices:
    """A cell that was put right is put right again only if its row is still as it was."""
    try:
        entry = memory[_shape(file.grids)]
        choices = read_choices(entry["choices"])
    except (KeyError, OhHellError):
        return ImportChoices()

    def is_unchanged(tab: int, row: int) -> bool:
        return _row_digest(file.grids, tab, row) in entry["rows"]

    return replace(
        choices,
        encoding=choices.encoding if is_code_page(file.encoding) else None,
        headings={
            h: role for h, role in choices.headings.items() if is_headed(file.grids, h, role)
        },
        cells=tuple(each for each in choices.cells if is_unchanged(each.tab, each.row)),
        rows=tuple(
            each
            for each in choices.rows
            if each.role not in ("ignore", "start") or is_unchanged(each.tab, each.at)
        ),
    )


def _shape(grids: Sequence[Grid]) -> str:
    """The first headings or, failing those, where the first row has numbers."""
    grid = next((each for each in grids if heading_rows(each)), None)
    if grid:  # A title may have a date in it.
        return _digest([re.sub(r"\d", "", "|".join(row.texts)) for row in heading_rows(grid)])
    first = next((each.rows[0] for each in grids if each.rows), None)
    return _digest([str(is_numeric(text)) for text in first.texts]) if first else ""


def _row_digest(grids: Sequence[Grid], tab: int, at: int) -> str:
    rows = (row.texts for grid in grids[tab : tab + 1] for row in grid.rows if row.at == at)
    return _digest([str(tab), str(at), *next(rows, ())])


def _digest(texts: Sequence[str]) -> str:
    """The same in every code page."""
    return hashlib.sha256("\n".join(texts).encode("ascii", "replace").lower()).hexdigest()[:16]
