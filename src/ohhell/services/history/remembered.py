"""The choices that were made for a file, kept for the next one of its shape."""

import hashlib
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from ohhell.core.errors import OhHellError
from ohhell.formats.encoding import plain
from ohhell.formats.import_choices import ChosenLine, ImportChoices, combined, read_choices
from ohhell.sheets.constraints import heading_rows, is_headed
from ohhell.sheets.files.opening import OpenedFile
from ohhell.sheets.files.text import is_code_page
from ohhell.sheets.grid import Grid
from ohhell.sheets.values import is_numeric

Memory = dict[str, Any]
"""By shape, the latest last: the `choices` for any such file, and `fixes` for particular rows."""
Fix = dict[str, Any]
"""One choice, by its `key`, with the `tab` and `rows` that it was made for and their `digest`."""

MOST_SHAPES, MOST_FIXES = 30, 300


def with_remembered(memory: Memory, file: OpenedFile, choices: ImportChoices) -> Memory:
    """The fixes for other files of this shape stay, since any of them may come again."""
    shape = _shape(file.grids)
    kept = {key: each for key, each in memory.items() if key != shape}
    others = [fix for fix in memory.get(shape, {}).get("fixes", ()) if not _is_for(file, fix)]
    fixes = [*others, *_fixes(file, choices)][-MOST_FIXES:]
    rows = tuple(each for each in choices.rows if not _is_about_its_cells(each))
    general = replace(choices, rows=rows, cells=(), left_out=())
    if shape and (fixes or general != ImportChoices()):
        kept[shape] = {"choices": plain(general), "fixes": fixes}
    return dict(list(kept.items())[-MOST_SHAPES:])


def recalled(memory: Memory, file: OpenedFile) -> ImportChoices:
    try:
        entry = memory[_shape(file.grids)]
        fixes = ({fix["key"]: [fix["choice"]]} for fix in entry["fixes"] if _is_for(file, fix))
        choices = reduce(combined, map(read_choices, (entry["choices"], *fixes)))
    except (KeyError, OhHellError):
        return ImportChoices()
    return replace(
        choices,
        encoding=choices.encoding if is_code_page(file.encoding) else None,
        headings={
            h: role for h, role in choices.headings.items() if is_headed(file.grids, h, role)
        },
    )


def _is_about_its_cells(row: ChosenLine) -> bool:
    return row.role in ("ignore", "start")


def _fixes(file: OpenedFile, choices: ImportChoices) -> Iterator[Fix]:
    """A cell is known by the rows above it, since those below may be added later."""

    def fix(key: str, choice: object, tab: int, first: int, last: int) -> Fix:
        about = {"key": key, "choice": plain(choice), "tab": tab, "rows": [first, last]}
        return about | {"digest": _rows_digest(file.grids, tab, first, last)}

    for cell in choices.cells:
        yield fix("cells", cell, cell.tab, cell.row - 2, cell.row)
    for row in filter(_is_about_its_cells, choices.rows):
        yield fix("rows", row, row.tab, row.at - 2, row.at)
    for key in choices.left_out:
        if place := re.fullmatch(r"(\d{1,7}):(\d{1,7}):\d+", key):
            yield fix("left_out", key, int(place[1]), int(place[2]), int(place[2]) + 3)


def _is_for(file: OpenedFile, fix: Fix) -> bool:
    return bool(fix["digest"] == _rows_digest(file.grids, fix["tab"], *fix["rows"]))


def _rows_digest(grids: Sequence[Grid], tab: int, first: int, last: int) -> str:
    rows = grids[tab].rows if tab < len(grids) else []
    span = rows[bisect_left(rows, (first,)) : bisect_left(rows, (last + 1,))]
    return _digest([text for row in span for text in (str(row.at), *row.texts)])


def _shape(grids: Sequence[Grid]) -> str:
    """The first headings or, failing those, where the first row has numbers."""
    grid = next((each for each in grids if heading_rows(each)), None)
    if grid:  # A title may have a date in it.
        return _digest([re.sub(r"\d", "", "|".join(row.texts)) for row in heading_rows(grid)])
    first = next((each.rows[0] for each in grids if each.rows), None)
    return _digest([str(is_numeric(text)) for text in first.texts]) if first else ""


def _digest(texts: Sequence[str]) -> str:
    """The same in every code page."""
    return hashlib.sha256("\n".join(texts).encode("ascii", "replace").lower()).hexdigest()[:16]
