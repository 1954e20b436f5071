"""A file of any kind, as tabs of cells or as records of our own."""

import re
from dataclasses import dataclass

from ohhell.core.errors import OhHellError
from ohhell.formats.files import MEGABYTE
from ohhell.formats.records import LARGEST_FILE
from ohhell.sheets.files import workbooks
from ohhell.sheets.files.delimited import read_delimited
from ohhell.sheets.files.text import decoded
from ohhell.sheets.grid import Grid
from ohhell.sheets.records import are_records
from ohhell.sheets.structured.table import read_json
from ohhell.text.message import Message

_PICTURE = Message("scores_in_picture", "It is a picture. Save the scores as CSV, XLSX or ODS.")
_OTHER_TYPES = {
    b"%PDF": Message("scores_in_pdf", "It is a PDF. Save the scores as CSV, XLSX or ODS."),
    b"\x89PNG": _PICTURE,
    b"\xff\xd8\xff": _PICTURE,
}


@dataclass(frozen=True)
class OpenedFile:
    grids: list[Grid]
    records: str = ""
    """Their JSON, in place of any grid."""
    encoding: str | None = None
    """None for a workbook."""


def open_file(data: bytes, name: str, encoding: str | None = None) -> OpenedFile:
    """The content tells what kind it is, not the name."""
    if len(data) > LARGEST_FILE:
        raise OhHellError(
            Message(
                "sheet_too_large",
                "It is too large: the limit is {most} MB.",
                most=LARGEST_FILE // MEGABYTE,
            )
        )
    for signature, refusal in _OTHER_TYPES.items():
        if data.startswith(signature):
            raise OhHellError(refusal)
    if data.startswith(workbooks.SIGNATURES):
        return OpenedFile(workbooks.read_workbook(data))
    text, encoding = decoded(data, encoding)
    if not _is_json(text, name):
        return OpenedFile([read_delimited(text)], encoding=encoding)
    if are_records(text := text.lstrip()):
        return OpenedFile([], text, encoding)
    return OpenedFile([read_json(text)], encoding=encoding)


def _is_json(text: str, name: str) -> bool:
    """The name settles a doubt, so that JSON with something before it is refused as JSON."""
    start = text.lstrip()[:1000]
    if name.lower().endswith(".json"):
        return bool(re.search(r'\A[{\[]|^[ \t]*[{\[]\s*["{]', start, re.MULTILINE))
    return bool(re.match(r'\{|\[[\s\[]*\{\s*"', start))
