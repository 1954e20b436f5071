"""Reading a sheet that is given as bytes or as rows, under choices that are given by name."""

import csv
import io

import openpyxl
import pytest

from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.formats import files
from ohhell.formats.import_choices import read_choices
from ohhell.sheets import read_games
from tests.sheets.made_up.files import as_csv
from tests.support import SAMPLES

SHEETS = SAMPLES / "sheets"


def rows_of(name, encoding=None):
    data = (SHEETS / name).read_bytes()
    if name.endswith("xlsx"):
        tab = openpyxl.load_workbook(io.BytesIO(data), data_only=True).active
        return [["" if cell is None else str(cell) for cell in row] for row in tab.values]
    text = data.decode(encoding) if encoding else files.decode(data)
    return list(csv.reader(text.splitlines(), delimiter=";" if ";" in text else ","))


def edited(name, **cells):
    rows = rows_of(name)
    for cell, text in cells.items():
        rows[int(cell[1:]) - 1][ord(cell[0]) - ord("A")] = text
    return rows


def games(data, **options):
    data = data if isinstance(data, bytes) else as_csv(data)
    return read_games(data, "sheet", choices=read_choices(options))


def one(data, **options):
    (found,) = games(data, **options)
    assert Record.from_dict(found.record.to_dict()) == found.record
    return found


def warnings(data):
    return tuple(map(str, one(data).warnings))


def refusal(data, **options):
    with pytest.raises(OhHellError) as error:
        games(data, **options)
    return str(error.value)


def totals(data, **options):
    sheets = (each.record.sheet for each in games(data, **options))
    return [dict(zip(sheet.players, sheet.totals, strict=True)) for sheet in sheets]
