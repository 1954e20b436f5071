"""Opening XLSX and ODS files, which are both zipped XML, and Excel's older XLS.

Not by python-calamine 0.11, which gives a formula with no stored value, and `#REF!`, as an empty
cell. It also lays a tab out in full before it can be counted: 800 MB for a value at Z1048576, and
gigabytes for a repeated row in an ODS file of 1 KB.
"""

import io
import zipfile

from ohhell.core.errors import InvalidSheet, OhHellError
from ohhell.formats.files import MEGABYTE
from ohhell.sheets.grid import Grid
from ohhell.text.message import Message

LARGEST_UNPACKED = 200 * MEGABYTE
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
SIGNATURES = b"PK\x03\x04", _COMPOUND_FILE


def read_workbook(data: bytes) -> list[Grid]:
    try:
        if data.startswith(_COMPOUND_FILE):
            from ohhell.sheets.files.xls import read_xls

            return read_xls(data)
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # No part can unpack to more than it declares: zipfile stops there.
            if sum(part.file_size for part in archive.infolist()) > LARGEST_UNPACKED:
                raise InvalidSheet(
                    Message(
                        "workbook_too_large",
                        "The workbook unpacks to over {most} MB.",
                        most=LARGEST_UNPACKED // MEGABYTE,
                    )
                )
            if "content.xml" in archive.namelist():
                from ohhell.sheets.files.ods import read_ods

                return read_ods(archive)
            from ohhell.sheets.files.xlsx import read_xlsx

            return read_xlsx(data, archive)
    except OhHellError:
        raise
    except Exception as error:  # A damaged part makes the libraries raise nearly anything.
        raise InvalidSheet(
            Message(
                "workbook_damaged",
                "The workbook is damaged, has a password, or is not XLSX, XLS or ODS. "
                "Open it and save it again.",
            )
        ) from error
