"""CSV and TSV, with whichever separator."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator

from ohhell.core.errors import InvalidSheet
from ohhell.sheets.grid import CellBudget, Grid
from ohhell.text.message import Message


def read_delimited(text: str) -> Grid:
    return CellBudget().gather("", _rows(text.replace("\0", "")))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text), skipinitialspace=True)
    try:
        for at, row in enumerate(reader):
            yield at, [cell.strip() for cell in row]
    except csv.Error:
        raise InvalidSheet(
            Message(
                "cell_too_long",
                "Line {line} has a cell that is too long. Is a quotation mark left open?",
                line=reader.line_num,
            )
        ) from None


def _separator(text: str) -> str:
    """The mark that most often stands beside a number, so that commas in notes do not count."""
    if told := re.match(r'"?sep=([,;\t|])', text, re.IGNORECASE):
        return told[1]
    sample = text[:100_000]
    beside = Counter(re.findall(r'(?<=\d)"? ?([,;\t|])', sample))
    # A decimal comma stands beside a number too, but then another mark parts the cells.
    if max(beside[mark] for mark in ";\t|") > beside[","] / 2:
        del beside[","]
    return max(",;\t|", key=lambda mark: (beside[mark], sample.count(mark)))
