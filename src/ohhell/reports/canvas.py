"""A page to draw on, measured in points from its top left corner, and the files it becomes."""

import io
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Literal

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.backends.backend_pdf import PdfPages
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.lines import Line2D
from matplotlib.patches import Ellipse, Rectangle
from matplotlib.text import Text
from matplotlib.transforms import Affine2D

from ohhell.core.errors import OhHellError
from ohhell.reports import lettering
from ohhell.text.words import quoted

INCH = 72
FILE_TYPES = ("png", "svg", "pdf")
INK, SOFT_INK = "#000000", "#444444"
_SETTINGS = {
    "pdf.fonttype": 42,  # Print shops refuse the default, Type 3.
    "svg.hashsalt": "ohhell",
    "text.hinting": "no_hinting",  # So that a PNG's text is as wide as it was measured.
}
_CAPITAL_HEIGHT = 0.73


@contextmanager
def drawing() -> Iterator[None]:
    """Hold this from making a page until it is saved. It shuts out the user's matplotlibrc."""
    with lettering.LOCK, matplotlib.style.context(["default", _SETTINGS]):
        yield


def check_file_type(file_type: str) -> None:
    if file_type not in FILE_TYPES:
        raise OhHellError(f"A chart is png, svg or pdf, not {quoted(file_type)}.")


class Canvas:
    def __init__(self, width: float, height: float, *, sideways: bool = False) -> None:
        """With `sideways`, the page is turned a quarter anticlockwise on its sheet."""
        self.width, self.height = width, height
        self._angle = 90 if sideways else 0
        place = Affine2D().scale(1, -1).translate(0, height)
        if sideways:
            place.rotate_deg(90).translate(height, 0)
            width, height = height, width
        self._inches, self._place = (width / INCH, height / INCH), place.scale(1 / INCH)
        self._marks: list[Callable[..., Artist]] = []

    def figure(self) -> Figure:
        """Made only to be saved: those of all a long sheet's pages would take hundreds of MB."""
        figure = Figure(figsize=self._inches)
        place = self._place + figure.dpi_scale_trans
        for mark in self._marks:
            figure.add_artist(mark(transform=place))
        return figure

    def _mark(self, kind: type[Artist], *arguments: object, **style: object) -> None:
        self._marks.append(partial(kind, *arguments, **style))

    def text(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        *,
        bold: bool = False,
        align: Literal["left", "center", "right"] = "left",
        colour: str = INK,
        room: float | None = None,
        upwards: bool = False,
    ) -> None:
        """One line, its capitals centred on `y`, made smaller if it is wider than `room`."""
        if room and (needed := lettering.width(words, size, bold)) > room:
            size *= room / needed
        pieces, along = lettering.runs(words, bold), 0.0
        if len(pieces) > 1:
            before = {"left": 0, "center": 0.5, "right": 1}[align]
            along, align = -before * lettering.width(words, size, bold), "left"
        drop = size * _CAPITAL_HEIGHT / 2
        for file, piece in pieces:
            self._mark(
                Text,
                x + (drop if upwards else along),
                y + (-along if upwards else drop),
                piece,
                fontproperties=FontProperties(fname=file, size=size),
                color=colour,
                horizontalalignment=align,
                rotation=self._angle + 90 * upwards,
                rotation_mode="anchor",
                parse_math=False,
            )
            along += lettering.width(piece, size, bold)

    def lines(self, x: float, top: float, lines: Sequence[str], size: float) -> None:
        for row, line in enumerate(lines):
            self.text(x, top + (row + 0.5) * size * lettering.LINE_HEIGHT, line, size)

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "white"
    ) -> None:
        self._mark(Rectangle, (x, y), width, height, facecolor=fill, edgecolor=edge, linewidth=0.5)

    def rule(
        self, x: float, y: float, to_x: float, to_y: float, weight: float, colour: str = INK
    ) -> None:
        self._mark(Line2D, [x, to_x], [y, to_y], linewidth=weight, color=colour)

    def ring(self, x: float, y: float, across: float, colour: str) -> None:
        self._mark(Ellipse, (x, y), across, across, fill=False, edgecolor=colour, linewidth=0.8)

    def curve(self, points: Sequence[tuple[float, float]], colour: str, dashed: bool) -> None:
        xs, ys = zip(*points, strict=True)
        self._mark(Line2D, xs, ys, linewidth=1.3, color=colour, linestyle="--" if dashed else "-")

    def saved_as(self, file_type: str) -> bytes:
        if file_type == "pdf":
            return pdf_of(self)
        file = io.BytesIO()
        undated = {"Date": None} if file_type == "svg" else None
        self.figure().savefig(file, format=file_type, dpi=300, metadata=undated)
        return file.getvalue()


def pdf_of(*pages: Canvas) -> bytes:
    """It carries no date, so the same pages give the same bytes."""
    file = io.BytesIO()
    with PdfPages(file, metadata={"CreationDate": None}) as document:
        for page in pages:
            document.savefig(page.figure())
    return file.getvalue()
