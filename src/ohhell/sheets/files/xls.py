"""The cells of a workbook from Excel 97 to 2003."""

import io
from collections.abc import Iterator

import xlrd
from olefile import OleFileIO
from xlrd.sheet import Cell, Sheet

from ohhell.sheets.files.xlsx import cell_text
from ohhell.sheets.grid import MOST_ROWS, CellBudget, Grid, too_many_cells


def read_xls(data: bytes) -> list[Grid]:
    budget, grids, rows = CellBudget(), [], 0
    # A tab holds 65,536 rows at most, so one at a time can be laid out before it is counted.
    with xlrd.open_workbook(
        file_contents=_workbook_in(data), logfile=io.StringIO(), on_demand=True, ragged_rows=True
    ) as book:
        for place in range(book.nsheets):
            tab = book.sheet_by_index(place)
            if (rows := rows + tab.nrows) > MOST_ROWS:
                raise too_many_cells()
            texts = _rows(tab, in_1904=bool(book.datemode))
            grids.append(budget.gather(tab.name, texts, hidden=bool(tab.visibility)))
            book.unload_sheet(place)
    return grids


def _workbook_in(data: bytes) -> bytes:
    """xlrd could unpack it, but goes round for ever in a damaged file whose parts form a ring."""
    with OleFileIO(io.BytesIO(data)) as parts:
        return parts.openstream("Workbook" if parts.exists("Workbook") else "Book").read()


def _rows(tab: Sheet, *, in_1904: bool) -> Iterator[tuple[int, list[str]]]:
    for at, row in enumerate(tab.get_rows()):
        yield at, [cell_text(_value(cell, in_1904)) for cell in row]


def _value(cell: Cell, in_1904: bool) -> object:
    if isinstance(cell.value, str):
        return cell.value
    if cell.ctype == xlrd.XL_CELL_DATE and 0 < cell.value < 100_000:
        return xlrd.xldate_as_datetime(cell.value, 1 if in_1904 else 0)
    if cell.ctype == xlrd.XL_CELL_BOOLEAN:
        return bool(cell.value)
    if cell.ctype == xlrd.XL_CELL_ERROR:
        return xlrd.error_text_from_code.get(int(cell.value))
    return f"{cell.value:.15g}"
