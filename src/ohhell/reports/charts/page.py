"""A chart that is ready to be drawn: as a picture, as a PDF, or on a postcard."""

from collections.abc import Callable
from typing import NamedTuple

from ohhell.reports.canvas import Canvas
from ohhell.reports.charts.style import MARGIN


class ChartPage(NamedTuple):
    width: float
    height: float
    draw: Callable[[Canvas, float], None]
    """Fills a page of about that size, within a margin."""

    def saved_as(self, file_type: str) -> bytes:
        from ohhell.reports.charts.picture import Picture, check_file_type, drawing

        check_file_type(file_type)
        with drawing():
            self.draw(picture := Picture(self.width, self.height), MARGIN)
            return picture.saved_as(file_type)

    def pdf(self) -> bytes:
        """Without matplotlib, which does not run in a browser."""
        from ohhell.reports.pdf import Pdf

        (page := Pdf(self.width, self.height)).add_page()
        self.draw(page, MARGIN)
        return page.saved()
