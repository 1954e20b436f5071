"""Games as CSV, XLSX or JSON, each of which imports again unchanged."""

import csv
import io
import json
from collections.abc import Iterable
from datetime import tzinfo

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.sheets.export.layout import Value, rows_of
from ohhell.text.message import Counted, Message

EXPORT_TYPES = ("csv", "xlsx", "json")


def write_games(
    records: Iterable[Record], file_type: str, *, single: bool = False, zone: tzinfo | None = None
) -> bytes:
    """The bytes of a file. With `single`, JSON is one record rather than a list.

    A sheet shows the day in `zone`, or else in this computer's.
    """
    file_type = fields.one_of(file_type, Message("the_file_type", "The file type"), EXPORT_TYPES)
    if file_type == "csv":
        return _csv(records, zone)
    if file_type == "xlsx":
        return _xlsx(records, zone)
    texts = [_json(record) for record in records]
    if single and len(texts) != 1:
        raise OhHellError(
            Counted(
                "not_one_game",
                "One game was asked for, and there is {count}.",
                "One game was asked for, and there are {count}.",
                count=len(texts),
            )
        )
    return (texts[0] + "\n" if single else "[\n" + ",\n".join(texts) + "\n]\n").encode()


def _json(record: Record) -> str:
    """A line for the game, and a line for each round."""
    keys = record.to_dict()
    encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
    rounds = ",".join(f"\n {encode(each)}" for each in keys.pop("rounds"))
    return f'{encode(keys)[:-1]},"rounds":[{rounds}]}}'


def _guarded(value: Value, starts: tuple[str, ...]) -> Value:
    """Text behind an apostrophe, which reading takes off again."""
    return f"'{value}" if isinstance(value, str) and value.startswith(("'", *starts)) else value


def _csv(records: Iterable[Record], zone: tzinfo | None) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    for record in records:
        for _, row in rows_of(record, zone):
            writer.writerow([_guarded(value, ("=", "+", "-", "@")) for value in row])
        writer.writerow([])
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _xlsx(records: Iterable[Record], zone: tzinfo | None) -> bytes:
    import xlsxwriter  # type: ignore[import-untyped]

    file = io.BytesIO()
    options = {"constant_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options) as book:
        styles = {
            "title": book.add_format({"bold": True, "font_size": 13}),
            "heading": book.add_format({"bold": True, "bg_color": "#E8EFE6"}),
            "round": None,
            "total": book.add_format({"bold": True, "top": 1}),
        }
        # Text that fills its cell cannot spill across the page.
        aside = book.add_format({"font_color": "#808080", "font_size": 8, "align": "fill"})
        tab, at = book.add_worksheet("Games"), 0
        for record in records:
            if at > tab.xls_rowmax - 1010:
                tab, at = book.add_worksheet(), 0
            for kind, row in rows_of(record, zone):
                for column, value in enumerate(row):
                    if isinstance(value, str):
                        style = aside if value.startswith(('{"', "|")) else styles[kind]
                        # XlsxWriter takes text that begins with <r> for markup.
                        tab.write_string(at, column, _guarded(value, ("<r>",)), style)
                    elif value is not None or kind in ("heading", "total"):
                        tab.write(at, column, value, styles[kind])
                at += 1
            at += 1
    return file.getvalue()
