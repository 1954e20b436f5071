"""The postcard: the chart on the front, and a message and an address on the back."""

import re
from typing import NamedTuple

from ohhell.core.errors import OhHellError
from ohhell.reports.canvas import INCH, SOFT_INK
from ohhell.reports.charts.page import ChartPage
from ohhell.reports.lettering import printable
from ohhell.reports.pdf import Pdf
from ohhell.reports.postcard.addresses import THE_ADDRESS
from ohhell.reports.proof import Proof
from ohhell.text.message import Counted, Message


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
_FAINT, _LINE_HEIGHT = "#AAAAAA", 1.3
_FAR_TOO_LONG = 5000  # Not worth measuring.
_AFTER_A_NAME = r"(?i:Jr|Jnr|Sr|Snr|Esq|Ph\.?D|M\.D|Inc|Ltd|LLC)\b|(?:II|III|IV|MD)(?=[,;]|$)"
_STATE_AND_ZIP = r"[A-Za-z]\.? ?[A-Za-z]\.?,?\s+\d{5}"
_NUMBER_ALONE = r"\d+\w?(?:-\d{4})?(?:,|$)"
_ADDRESS_BREAK = re.compile(rf";\s*|,\s+(?!\s|{_AFTER_A_NAME}|{_STATE_AND_ZIP}|{_NUMBER_ALONE})")
TABLE_SIZES = 7
"""The most that fit across the card, in the one-card chart."""


class Artwork(NamedTuple):
    """A card for Lob: each side as its own PDF, and both together to look at first."""

    front: bytes
    back: bytes
    preview: bytes


def printable_postcard(chart: ChartPage, message: str, to: str, sender: str) -> bytes:
    """A two-page PDF for a home printer or a print shop. Any of the texts may be empty."""
    card = Pdf(WIDTH, HEIGHT)
    _add_front(card, chart)
    _add_addressed_back(card, message, to, sender)
    return card.saved()


def front_picture(chart: ChartPage) -> bytes:
    _add_front(card := Proof(WIDTH, HEIGHT), chart)
    return card.saved()


def back_picture(message: str, to: str, sender: str) -> bytes:
    _add_addressed_back(card := Proof(WIDTH, HEIGHT), message, to, sender)
    return card.saved()


def _add_addressed_back(card: Pdf, message: str, to: str, sender: str) -> None:
    _add_back(card, message)
    what = Message("senders_address", "The sender's address")
    _write(card, _SENDER, _in_lines(sender), what, (8, 7))
    _write(card, _RECIPIENT, _in_lines(to), THE_ADDRESS, (12, 11, 10, 9, 8))
    card.rule(INK_FREE.left - 2, MARGIN + 2, INK_FREE.left - 2, HEIGHT - MARGIN - 2, 0.5, _FAINT)
    card.box(*_STAMP, "#FFFFFF", _FAINT)
    x, y = _STAMP.left + _STAMP.width / 2, _STAMP.top + _STAMP.height / 2
    card.text(x, y, Message("postcard_stamp", "Stamp"), 7, align="center", colour=SOFT_INK)
    if not to.strip():
        for row in range(1, 5):
            y = _RECIPIENT.top + row * 22 * _LINE_HEIGHT
            card.rule(_RECIPIENT.left, y, _RECIPIENT.left + _RECIPIENT.width, y, 0.5, _FAINT)


def mailable_postcard(chart: ChartPage, message: str) -> Artwork:
    """Lob prints the addresses and the postage itself, so their zone stays blank."""
    front, back, preview = (Pdf(WIDTH, HEIGHT) for _ in range(3))
    for card in (front, preview):
        _add_front(card, chart)
    for card in (back, preview):
        _add_back(card, message)
    return Artwork(front.saved(), back.saved(), preview.saved())


def _add_front(card: Pdf, chart: ChartPage) -> None:
    card.add_page()
    # Both sheets are landscape, so that they back each other in any printer.
    with card.sideways():
        chart.draw(card, MARGIN + 1)


def _add_back(card: Pdf, message: str) -> None:
    card.add_page()
    what = Message("postcard_message", "The message")
    _write(card, _MESSAGE, message, what, (12, 11, 10, 9, 8, 7))


def _write(card: Pdf, area: Area, text: str, what: Message, sizes: tuple[float, ...]) -> None:
    """In the first of `sizes` at which the text fits."""
    text = printable(text, what)
    if len(text) > _FAR_TOO_LONG:
        raise OhHellError(
            Counted(
                "far_too_long_for_card",
                "{what} is too long for the card: {count:,} character. Shorten it.",
                "{what} is too long for the card: {count:,} characters. Shorten it.",
                count=len(text),
                what=what,
            )
        )
    for size in sizes:
        lines, down = card.wrap(text, size, area.width), size * _LINE_HEIGHT
        if len(lines) * down <= area.height:
            for row, line in enumerate(lines):
                card.text(area.left, area.top + (row + 0.5) * down, line, size, room=area.width)
            return
    raise OhHellError(
        Counted(
            "too_long_for_card",
            "{what} is too long for the card: in the smallest type it takes {count} line, "
            "and {most} fit. Shorten it.",
            "{what} is too long for the card: in the smallest type it takes {count} lines, "
            "and {most} fit. Shorten it.",
            count=len(lines),
            what=what,
            most=int(area.height / down),
        )
    )


def _in_lines(address: str) -> str:
    """An address typed on one line, as a shell invites, is broken at its commas."""
    address = address.strip()
    return address if "\n" in address else _ADDRESS_BREAK.sub("\n", address)
