"""Numbered pages under one heading, filled from the top down."""

from ohhell.core.errors import OhHellError
from ohhell.reports.canvas import INCH, SOFT_INK
from ohhell.reports.pdf import Pdf
from ohhell.text.message import Message
from ohhell.text.words import quoted

PAPERS = {"a4": (595.28, 841.89), "letter": (8.5 * INCH, 11 * INCH)}
MARGIN = 32.0
_HEADING, _FOOT, _NOTE_SIZE = 42.0, 12.0, 8.0


class Booklet(Pdf):
    def __init__(self, paper: str, landscape: bool, title: Message, subtitle: Message) -> None:
        if paper not in PAPERS:
            raise OhHellError(
                Message(
                    "unknown_paper", "The paper is a4 or letter, not {given}.", given=quoted(paper)
                )
            )
        super().__init__(*sorted(PAPERS[paper], reverse=landscape))
        self._title, self._subtitle = title, subtitle
        self.across = self.width - 2 * MARGIN
        self.add_page()

    @property
    def room(self) -> float:
        """What is left of this page, below `y`."""
        return self.height - MARGIN - _FOOT - self.y

    def add_page(self) -> None:
        super().add_page()
        self.text(MARGIN, MARGIN + 8, self._title, 17, bold=True, room=self.across)
        self.text(MARGIN, MARGIN + 28, self._subtitle, 10, room=self.across)
        self.y = MARGIN + _HEADING

    def make_room(self, height: float) -> None:
        if self.room < height:
            self.add_page()

    def note(self, words: Message) -> None:
        for line in self.wrap(str(words), _NOTE_SIZE, self.across):
            self.make_room(down := _NOTE_SIZE * 1.4)
            self.text(MARGIN, self.y + down / 2, line, _NOTE_SIZE, colour=SOFT_INK)
            self.y += down

    def saved(self) -> bytes:
        if (last := self.page_count) > 1:
            x, y = self.width - MARGIN, self.height - MARGIN
            for number in self.pages():
                words = Message("page_of", "Page {number} of {last}", number=number, last=last)
                self.text(x, y, words, 7, align="right", colour=SOFT_INK)
        return super().saved()
