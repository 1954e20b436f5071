"""Opening XLSX and ODS files, which are both zipped XML.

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


def read_workbook(data: bytes) -> list[Grid]:
    try:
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
                "The workbook is damaged, or is neither XLSX nor ODS. Open it and save it again.",
            )
        ) from error
