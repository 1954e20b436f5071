"""Pages of a PDF. fpdf2 measures, wraps and shapes the text, and changes font within a line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from importlib.util import find_spec
from itertools import groupby
from pathlib import Path

import fpdf.fpdf
from fpdf import FPDF
from fpdf.bidi import BidiParagraph
from fpdf.enums import TextDirection
from fpdf.unicode_script import UnicodeScript, get_unicode_script

from ohhell.reports.canvas import INK, Align, Canvas
from ohhell.reports.lettering import BOLD, REGULAR, font_with, reads_from_right

_CAN_SHAPE = find_spec("uharfbuzz") is not None  # Windows on Arm has none.
_BASELINE = 0.3  # How far below a cell's middle fpdf2 sets its text, as a part of the size.


@cache
def _script_of(letter: str) -> UnicodeScript:
    """fpdf2 2.9 shapes a vowel mark apart from its word, which breaks an Arabic name's joins."""
    script = get_unicode_script(letter)
    return UnicodeScript.COMMON if script == UnicodeScript.INHERITED else script


vars(fpdf.fpdf)["get_unicode_script"] = _script_of


class Pdf(Canvas):
    """Marks go on the latest page, or on the one that `pages` has come to."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self._pdf = pdf = FPDF(unit="pt", format=(width, height))
        pdf.set_auto_page_break(False)
        pdf.c_margin = 0
        pdf.alias_nb_pages("")  # Or "{nb}" in somebody's words would become the number of pages.
        pdf.set_creation_date(datetime(1970, 1, 1, tzinfo=UTC))  # A retry sends Lob the same bytes.
        pdf.add_font("sans", "", REGULAR)
        pdf.add_font("sans", "B", BOLD)
        self._families: dict[Path, str] = {REGULAR: "sans"}
        self._widths: dict[tuple[str, bool], float] = {}

    def add_page(self) -> None:
        self._pdf.add_page()

    @property
    def page_count(self) -> int:
        return self._pdf.pages_count

    def pages(self) -> Iterator[int]:
        """Go back over the pages to add text to each, and give its number."""
        for number in range(1, self.page_count + 1):
            self._pdf.page, self._pdf.current_font_is_set_on_page = number, False
            yield number

    @contextmanager
    def turned(self, x: float, y: float) -> Iterator[None]:
        """What is drawn meanwhile is turned a quarter anticlockwise about this point."""
        with self._pdf.rotation(90, x, y):
            yield

    @contextmanager
    def sideways(self) -> Iterator[None]:
        """Meanwhile the whole page is turned, so that its top is at the sheet's left."""
        with self.turned(self.height / 2, self.height / 2):
            self.width, self.height = self.height, self.width
            yield
            self.width, self.height = self.height, self.width

    def _choose_font(self, text: str, size: float, bold: bool, direction: str | None) -> None:
        """With no direction, the letters are neither joined nor kerned, which is quicker."""
        for file in map(font_with, text.replace("\n", "")):
            if file and file not in self._families:
                self._families[file] = family = f"fallback{len(self._families)}"
                self._pdf.add_font(family, "", file)
        self._pdf.set_fallback_fonts(list(self._families.values()), exact_match=False)
        self._pdf.set_font("sans", "B" if bold else "", size)
        shaped = _CAN_SHAPE and bool(direction) and not text.isdigit()
        self._pdf.set_text_shaping(shaped, direction=direction)

    def measure(self, line: str, size: float, bold: bool = False) -> float:
        if (line, bold) not in self._widths:
            self._choose_font(line, size, bold, "ltr")
            self._widths[line, bold] = self._pdf.get_string_width(line) / size
        return size * self._widths[line, bold]

    def wrap(self, text: str, size: float, room: float) -> list[str]:
        # Given a direction, fpdf2 would shape the whole line again for each letter that it adds.
        self._choose_font(text, size, bold=False, direction=None)
        lines = self._pdf.multi_cell(room, text=text, align="L", dry_run=True, output="LINES")
        assert isinstance(lines, list)
        return lines

    def _set_line(
        self, x: float, base: float, line: str, size: float, bold: bool, align: Align, colour: str
    ) -> None:
        if align != "left":
            x -= self.measure(line, size, bold) / (2 if align == "center" else 1)
        self._pdf.x, self._pdf.y = x, base - _BASELINE * size
        self._pdf.set_text_color(colour)
        for direction, stretch in _by_direction(line):
            self._choose_font(stretch, size, bold, direction)
            if direction == "rtl" and not _CAN_SHAPE:
                stretch = "".join(reversed(re.findall(r"\d+|.", stretch)))
            self._pdf.cell(h=0, text=stretch)

    def _choose_pen(self, weight: float, colour: str) -> None:
        self._pdf.set_line_width(weight)
        self._pdf.set_draw_color(colour)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "#FFFFFF"
    ) -> None:
        self._choose_pen(0.5, edge)
        self._pdf.set_fill_color(fill)
        self._pdf.rect(x, y, width, height, "DF")

    def rule(
        self, x: float, y: float, to_x: float, to_y: float, weight: float, colour: str = INK
    ) -> None:
        self._choose_pen(weight, colour)
        self._pdf.line(x, y, to_x, to_y)

    def ring(self, x: float, y: float, across: float, colour: str) -> None:
        self._choose_pen(0.8, colour)
        self._pdf.circle(x, y, across / 2)

    def curve(self, points: Sequence[tuple[float, float]], colour: str, dashed: bool) -> None:
        self._choose_pen(1.3, colour)
        with self._pdf.local_context(stroke_join_style="round", stroke_cap_style="butt"):
            if dashed:
                self._pdf.set_dash_pattern(4.8, 2.1)
            self._pdf.polyline(points)

    def saved(self) -> bytes:
        return bytes(self._pdf.output())


def _by_direction(line: str) -> list[tuple[str, str]]:
    """A line that starts from the left, in stretches that each read one way.

    Given the whole line, fpdf2 misplaces a number or a bracket in a Hebrew or Arabic name.
    """
    if not any(map(reads_from_right, line)):
        return [("ltr", line)]
    letters = BidiParagraph(line, TextDirection.LTR).get_characters_with_embedding_level()
    stretches = groupby(letters, lambda letter: "rtl" if letter.embedding_level else "ltr")
    return [(way, "".join(each.character for each in stretch)) for way, stretch in stretches]
