"""A chart as a file of its own, drawn by matplotlib."""

import io
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

import matplotlib.style
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, get_font
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle
from matplotlib.transforms import Affine2D

from ohhell.core.errors import OhHellError
from ohhell.reports.canvas import INCH, INK, Align, Canvas
from ohhell.reports.lettering import BOLD, REGULAR
from ohhell.text.message import Message
from ohhell.text.words import quoted

FILE_TYPES = ("png", "svg", "pdf")
_UNDATED = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}
_SETTINGS = {
    "pdf.fonttype": 42,  # Print shops refuse the default, Type 3.
    "svg.hashsalt": "ohhell",
    "text.hinting": "no_hinting",  # So that a PNG's text is as wide as it was measured.
}
_LOCK = threading.Lock()  # Matplotlib's settings are shared by every thread.


@contextmanager
def drawing() -> Iterator[None]:
    """Hold this from making a picture until it is saved. It shuts out the user's matplotlibrc."""
    with _LOCK, matplotlib.style.context(["default", _SETTINGS]):
        yield


def check_file_type(file_type: str) -> None:
    if file_type not in FILE_TYPES:
        raise OhHellError(
            Message(
                "chart_file_type",
                "A chart is png, svg or pdf, not {given}.",
                given=quoted(file_type),
            )
        )


class ShownFigure(Figure):
    """A notebook draws a plain `Figure` only once pyplot has been used."""

    def _repr_png_(self) -> bytes:
        self.savefig(file := io.BytesIO(), format="png", dpi=120)
        return file.getvalue()


class Picture(Canvas):
    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self.figure = ShownFigure(figsize=(width / INCH, height / INCH))
        # Not in inches, since those stay put when a notebook crops the figure.
        in_shares = Affine2D().scale(1 / width, -1 / height).translate(0, 1)
        self._place = in_shares + self.figure.transFigure

    def measure(self, line: str, size: float, bold: bool = False) -> float:
        return size * sum(_advance(letter, bold) for letter in line)

    def _set_line(
        self, x: float, base: float, line: str, size: float, bold: bool, align: Align, colour: str
    ) -> None:
        font = FontProperties(fname=BOLD if bold else REGULAR, size=size)
        self.figure.text(
            x,
            base,
            line,
            font=font,
            color=colour,
            ha=align,
            parse_math=False,
            transform=self._place,
        )

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "#FFFFFF"
    ) -> None:
        box = Rectangle((x, y), width, height, fc=fill, ec=edge, lw=0.5, transform=self._place)
        self.figure.add_artist(box)

    def rule(
        self, x: float, y: float, to_x: float, to_y: float, weight: float, colour: str = INK
    ) -> None:
        line = Line2D([x, to_x], [y, to_y], linewidth=weight, color=colour, transform=self._place)
        self.figure.add_artist(line)

    def saved_as(self, file_type: str) -> bytes:
        file = io.BytesIO()
        self.figure.savefig(file, format=file_type, dpi=300, metadata=_UNDATED.get(file_type))
        return file.getvalue()


@cache
def _advance(letter: str, bold: bool) -> float:
    font = get_font(BOLD if bold else REGULAR)
    font.set_size(100, 72)
    return font.load_char(ord(letter)).linearHoriAdvance / 65536 / 100
