"""Rows of cells, saved as each kind of file."""

import csv
import io
import zipfile
from datetime import date
from xml.sax.saxutils import escape

import xlsxwriter


def as_csv(rows, separator=",", encoding="utf-8", line_end="\n"):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=line_end).writerows(rows)
    return text.getvalue().encode(encoding)


def as_xlsx(*tabs):
    file = io.BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for rows in tabs:
            tab = book.add_worksheet()
            for at, row in enumerate(rows):
                tab.write_row(at, 0, row)
    return file.getvalue()


def as_ods(*tabs):
    """Padded to the last row and column, as LibreOffice pads a formatted sheet."""

    def cell(value):
        if isinstance(value, int):
            return f'<t:table-cell o:value-type="float" o:value="{value}"/>'
        if isinstance(value, date):
            return f'<t:table-cell o:value-type="date" o:date-value="{value}"/>'
        if value.startswith("="):
            return f'<t:table-cell t:formula="of:{value}"/>'
        return f"<t:table-cell><x:p>{escape(value)}</x:p></t:table-cell>"

    rest = '<t:table-cell t:number-columns-repeated="16000"/></t:table-row>'
    tables = "".join(
        f'<t:table t:name="Tab {number}">'
        + "".join(f"<t:table-row>{''.join(map(cell, row))}{rest}" for row in rows)
        + f'<t:table-row t:number-rows-repeated="1048000">{rest}</t:table>'
        for number, rows in enumerate(tabs, 1)
    )
    spaces = " ".join(
        f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{space}:1.0"'
        for prefix, space in (("o", "office"), ("t", "table"), ("x", "text"))
    )
    body = f"<o:body><o:spreadsheet>{tables}</o:spreadsheet></o:body>"
    return zipped({"content.xml": f"<o:document-content {spaces}>{body}</o:document-content>"})


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
