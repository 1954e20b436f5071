"""The postcard: the chart on the front, and a message and an address on the back."""

import re
from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.odds import grid
from ohhell.reports.canvas import INCH, SOFT_INK, Canvas, drawing, pdf_of
from ohhell.reports.charts.odds import draw_chart
from ohhell.reports.lettering import LINE_HEIGHT, fit, printable


class Area(NamedTuple):
    left: float
    top: float
    width: float
    height: float


WIDTH, HEIGHT = 6.25 * INCH, 4.25 * INCH
MARGIN = INCH / 4
"""An eighth of an inch is trimmed off, and text stays as far again inside the trim."""
INK_FREE = Area(
    WIDTH - (0.275 + 3.2835) * INCH, HEIGHT - (0.25 + 2.375) * INCH, 3.2835 * INCH, 2.375 * INCH
)
_MESSAGE = Area(MARGIN + 2, MARGIN + 2, INK_FREE.left - MARGIN - 12, HEIGHT - 2 * MARGIN - 4)
_STAMP = Area(WIDTH - MARGIN - 62, MARGIN + 2, 60, 70)
_SENDER = Area(INK_FREE.left + 14, MARGIN + 2, _STAMP.left - INK_FREE.left - 22, 80)
# Sorting machines print their barcode along the bottom edge.
_RECIPIENT = Area(INK_FREE.left + 14, INK_FREE.top + 14, INK_FREE.width - 20, INK_FREE.height - 50)
_FAINT = "#AAAAAA"
# A house number stays with its street, and a state and ZIP code with their city.
_ADDRESS_BREAK = re.compile(r";\s*|,\s+(?![A-Z]{2}\s+\d{5}|\d+\w?(?:,|$))")


class Artwork(NamedTuple):
    """A card for Lob: each side as its own PDF, and both together to look at first."""

    front: bytes
    back: bytes
    preview: bytes


def printable_postcard(rules: Rules, message: str, to: str, sender: str) -> bytes:
    """A two-page PDF for a home printer or a print shop. Any of the texts may be empty."""
    with drawing():
        back = _back(message)
        _write(back, _SENDER, _in_lines(sender), "The sender's address", (8, 7))
        _write(back, _RECIPIENT, _in_lines(to), "The address", (12, 11, 10, 9, 8))
        back.rule(
            INK_FREE.left - 2, MARGIN + 2, INK_FREE.left - 2, HEIGHT - MARGIN - 2, 0.5, _FAINT
        )
        back.box(*_STAMP, "white", _FAINT)
        x, y = _STAMP.left + _STAMP.width / 2, _STAMP.top + _STAMP.height / 2
        back.text(x, y, "Stamp", 7, align="center", colour=SOFT_INK)
        if not to.strip():
            for row in range(1, 5):
                y = _RECIPIENT.top + row * 22 * LINE_HEIGHT
                back.rule(_RECIPIENT.left, y, _RECIPIENT.left + _RECIPIENT.width, y, 0.5, _FAINT)
        return pdf_of(_front(rules), back)


def mailable_postcard(rules: Rules, message: str) -> Artwork:
    """Lob prints the addresses and the postage itself, so their zone stays blank."""
    with drawing():
        back, front = _back(message), _front(rules)
        return Artwork(pdf_of(front), pdf_of(back), pdf_of(front, back))


def _front(rules: Rules) -> Canvas:
    # Both sheets are landscape, so that they back each other in any printer.
    page = Canvas(HEIGHT, WIDTH, sideways=True)
    draw_chart(page, MARGIN + 1, rules, grid.cells(rules), None)
    return page


def _back(message: str) -> Canvas:
    page = Canvas(WIDTH, HEIGHT)
    _write(page, _MESSAGE, message, "The message", (12, 11, 10, 9, 8, 7))
    return page


def _write(page: Canvas, area: Area, text: str, what: str, sizes: tuple[float, ...]) -> None:
    size, lines = fit(printable(text, what), what, sizes, area.width, area.height)
    page.lines(area.left, area.top, lines, size)


def _in_lines(address: str) -> str:
    """An address typed on one line, as a shell invites, is broken at its commas."""
    address = address.strip()
    return address if "\n" in address else _ADDRESS_BREAK.sub("\n", address)
