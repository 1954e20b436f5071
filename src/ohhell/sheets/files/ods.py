"""The cells of an OpenDocument spreadsheet."""

import zipfile
from collections.abc import Iterator
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import iterparse

from ohhell.sheets.grid import MOST_COLUMNS, UNSTORED, CellBudget, Grid, too_many_cells

_TABLE, _OFFICE, _TEXT, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{space}:1.0}}"
    for space in ("table", "office", "text", "style")
)


def read_ods(archive: zipfile.ZipFile) -> list[Grid]:
    budget, grids, hiding = CellBudget(), [], set()
    with archive.open("content.xml") as file:
        events = iterparse(file, ("start", "end"), forbid_dtd=True)
        for event, element in events:
            if event == "end" and element.tag == f"{_STYLE}style":
                if any(each.get(f"{_TABLE}display") == "false" for each in element):
                    hiding.add(element.get(f"{_STYLE}name", ""))
            elif event == "start" and element.tag == f"{_TABLE}table":
                name, style = element.get(f"{_TABLE}name", ""), element.get(f"{_TABLE}style-name")
                grids.append(budget.gather(name, _rows(events), hidden=style in hiding))
    return grids


def _rows(events: Iterator[tuple[str, Element]]) -> Iterator[tuple[int, list[str]]]:
    at = column = 0
    texts: list[str] = []
    for event, element in events:
        if event == "start":
            continue
        if element.tag in (f"{_TABLE}table-cell", f"{_TABLE}covered-table-cell"):
            times = _repeats(element, "columns")
            if text := _text(element):
                if column + times > MOST_COLUMNS:
                    raise too_many_cells()
                texts += [""] * (column - len(texts)) + [text] * times
            column += times
            element.clear()
        elif element.tag == f"{_TABLE}table-row":
            times = _repeats(element, "rows")
            for repeat in range(times if texts else 0):
                yield at + repeat, texts
            at, column, texts = at + times, 0, []
            element.clear()
        elif element.tag == f"{_TABLE}table":
            return


def _repeats(element: Element, what: str) -> int:
    return max(1, int(element.get(f"{_TABLE}number-{what}-repeated", "1")))


def _text(cell: Element) -> str:
    if stored := cell.get(f"{_OFFICE}value") or cell.get(f"{_OFFICE}date-value"):
        return stored.removesuffix("T00:00:00")
    for space in cell.iter(f"{_TEXT}s"):
        space.text = " " * min(int(space.get(f"{_TEXT}c", "1")), 200)
    paragraphs = cell.findall(f"{_TEXT}p")
    if not paragraphs and cell.get(f"{_TABLE}formula") and not cell.get(f"{_OFFICE}value-type"):
        return UNSTORED
    return " ".join("".join(paragraph.itertext()) for paragraph in paragraphs).strip()
