"""The cells of an Excel workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from ohhell.sheets.grid import MOST_CELLS, MOST_ROWS, UNSTORED, CellBudget, Grid, too_many_cells

_MOST_WALKED = 50_000_000
_FORMULA = re.compile(rb"[<:]f[ >/]")
_ROW = re.compile(rb'<row r="(\d{1,7})"')


def read_xlsx(data: bytes, archive: zipfile.ZipFile) -> list[Grid]:
    has_formulas, last_row = _survey(archive)
    budget = CellBudget()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # They are about styles and extensions, which we skip.
        values = _tabs(data, stored=True)
        sources = _tabs(data, stored=False) if has_formulas else [None] * len(values)
        return [
            budget.gather(
                tab.title,
                _rows(tab, last_row, _formulas(source, last_row)),
                hidden=tab.sheet_state != "visible",
            )
            for tab, source in zip(values, sources, strict=True)
        ]


def _survey(archive: zipfile.ZipFile) -> tuple[bool, int | None]:
    """Whether there may be formulas, and the last row in use on any tab, if that is plain to see.

    A glance at the bytes refuses too many cells at once, and spares parsing a million rows that
    are merely formatted.
    """
    used, has_formulas, last_rows = 0, False, []
    for part in archive.infolist():
        if "sheet" not in part.filename.lower() or not part.filename.lower().endswith(".xml"):
            continue
        with archive.open(part) as file:
            chunk, row, last_row = b"", None, 0
            while more := file.read(1 << 20):
                used += more.count(b"</v>") + more.count(b"</is>")
                chunk = chunk[-500:] + more
                has_formulas = has_formulas or bool(_FORMULA.search(chunk))
                end = max(map(chunk.rfind, (b"v>", b"is>", b"/f>", b":f>", b"<f ")))
                if end >= 0:
                    last_row = _row_before(chunk, end, row) or MOST_ROWS + 1
                row = _row_before(chunk, len(chunk), row)
        last_rows.append(last_row)
    if used > MOST_CELLS:
        raise too_many_cells()
    return has_formulas, max(last_rows) if 0 < max(last_rows, default=0) <= MOST_ROWS else None


def _row_before(chunk: bytes, end: int, earlier: int | None) -> int | None:
    start = chunk.rfind(b"<row", 0, end)
    if start < 0:
        return earlier
    match = _ROW.match(chunk, start)
    return int(match[1]) if match else None


def _tabs(data: bytes, *, stored: bool) -> list[Any]:
    book = openpyxl.load_workbook(
        io.BytesIO(data), read_only=True, data_only=stored, keep_links=False
    )
    return list(book.worksheets)


def _walk(tab: Any, last_row: int | None, *, values_only: bool) -> Iterator[tuple[int, Any]]:
    tab.reset_dimensions()  # The stated size takes in cells that are merely formatted.
    walked = 0
    for at, row in enumerate(tab.iter_rows(max_row=last_row, values_only=values_only)):
        walked += len(row)
        if at >= MOST_ROWS or walked > _MOST_WALKED:
            raise too_many_cells()
        if row:
            yield at, row


def _formulas(tab: Any, last_row: int | None) -> set[tuple[int, int]]:
    rows = () if tab is None else _walk(tab, last_row, values_only=False)
    return {
        (at, column) for at, row in rows for column, cell in enumerate(row) if cell.data_type == "f"
    }


def _rows(
    tab: Any, last_row: int | None, formulas: set[tuple[int, int]]
) -> Iterator[tuple[int, list[str]]]:
    if not formulas:
        for at, row in _walk(tab, last_row, values_only=True):
            if row.count(None) < len(row):
                yield at, [cell_text(value) for value in row]
        return
    # Programs that cannot calculate store a 0 for every formula.
    uncalculated = len(formulas) > 3 and all(
        cell.value == 0
        for at, row in _walk(tab, last_row, values_only=False)
        for column, cell in enumerate(row)
        if (at, column) in formulas
    )
    for at, row in _walk(tab, last_row, values_only=False):
        texts = [cell_text(cell.value) for cell in row]
        for column, cell in enumerate(row):
            unstored = uncalculated or (cell.value is None and cell.data_type != "str")
            if unstored and (at, column) in formulas:
                texts[column] = UNSTORED
        yield at, texts


def cell_text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime):
        return (value.date() if value.time() == time() else value).isoformat()
    text = str(value)
    return (unescape(text).replace("\0", "") if "_x" in text else text).strip()
