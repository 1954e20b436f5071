"""Numbered pages under one heading, filled from the top down."""

from ohhell.core.errors import OhHellError
from ohhell.reports import lettering
from ohhell.reports.canvas import INCH, SOFT_INK, Canvas, pdf_of
from ohhell.text.words import quoted

PAPERS = {"a4": (595.28, 841.89), "letter": (8.5 * INCH, 11 * INCH)}
MARGIN = 32.0
_HEADING, _FOOT, _NOTE_SIZE = 42.0, 12.0, 8.0


class Booklet:
    def __init__(self, paper: str, landscape: bool, title: str, subtitle: str) -> None:
        if paper not in PAPERS:
            raise OhHellError(f"The paper is a4 or letter, not {quoted(paper)}.")
        self._width, self._height = sorted(PAPERS[paper], reverse=landscape)
        self._title, self._subtitle = title, subtitle
        self._pages: list[Canvas] = []
        self.across = self._width - 2 * MARGIN
        self.turn()

    @property
    def page(self) -> Canvas:
        return self._pages[-1]

    @property
    def room(self) -> float:
        """What is left of this page, below `y`."""
        return self._height - MARGIN - _FOOT - self.y

    def turn(self) -> None:
        self._pages.append(page := Canvas(self._width, self._height))
        page.text(MARGIN, MARGIN + 8, self._title, 17, bold=True, room=self.across)
        page.text(MARGIN, MARGIN + 28, self._subtitle, 10, room=self.across)
        self.y = MARGIN + _HEADING

    def make_room(self, height: float) -> None:
        if self.room < height:
            self.turn()

    def note(self, words: str) -> None:
        for line in lettering.wrap(words, _NOTE_SIZE, self.across):
            self.make_room(down := _NOTE_SIZE * 1.4)
            self.page.text(MARGIN, self.y + down / 2, line, _NOTE_SIZE, colour=SOFT_INK)
            self.y += down

    def pdf(self) -> bytes:
        if len(self._pages) > 1:
            x, y = self._width - MARGIN, self._height - MARGIN
            for number, page in enumerate(self._pages, 1):
                words = f"Page {number} of {len(self._pages)}"
                page.text(x, y, words, 7, align="right", colour=SOFT_INK)
        return pdf_of(*self._pages)
