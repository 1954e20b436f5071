"""A PDF's page as a picture that a browser can show. It is measured and wrapped as the PDF is."""

from collections.abc import Iterator
from contextlib import contextmanager
from xml.sax.saxutils import escape

from ohhell.reports.canvas import INK, Align
from ohhell.reports.pdf import Pdf

_FONTS = "DejaVu Sans, Verdana, sans-serif"


class Proof(Pdf):
    """One page, of text, boxes and rules. A page that is printed sideways is shown upright."""

    def __init__(self, width: float, height: float) -> None:
        super().__init__(width, height)
        self._marks: list[str] = []

    @contextmanager
    def sideways(self) -> Iterator[None]:
        self.width, self.height = self.height, self.width
        yield

    def _set_line(
        self, x: float, base: float, line: str, size: float, bold: bool, align: Align, colour: str
    ) -> None:
        width = self.measure(line, size, bold)
        x -= width * {"left": 0, "center": 0.5, "right": 1}[align]
        self._marks.append(
            f'<text x="{x:.1f}" y="{base:.1f}" font-size="{size:.1f}" fill="{colour}" '
            f'font-weight="{700 if bold else 400}" textLength="{width:.1f}" '
            f'lengthAdjust="spacingAndGlyphs">{escape(line)}</text>'
        )

    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "#FFFFFF"
    ) -> None:
        self._marks.append(
            f'<rect x="{x:.1f}" y="{y:.1f}" width="{width:.1f}" height="{height:.1f}" '
            f'fill="{fill}" stroke="{edge}" stroke-width="0.5"/>'
        )

    def rule(
        self, x: float, y: float, to_x: float, to_y: float, weight: float, colour: str = INK
    ) -> None:
        self._marks.append(
            f'<path d="M{x:.1f} {y:.1f} {to_x:.1f} {to_y:.1f}" '
            f'stroke="{colour}" stroke-width="{weight}"/>'
        )

    def saved(self) -> bytes:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'font-family="{_FONTS}" xml:space="preserve">'
            f'<rect width="100%" height="100%" fill="#FFFFFF"/>{"".join(self._marks)}</svg>'
        ).encode()
