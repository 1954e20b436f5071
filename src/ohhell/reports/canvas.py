"""A page to draw on, measured in points from its top left corner."""

from abc import ABC, abstractmethod
from typing import Literal

from ohhell.text.message import Message

INCH = 72
INK, SOFT_INK = "#000000", "#444444"
PLAYER_COLOURS = (
    "#1456C4 #B0202A #146C43 #8F5F00 #7A35B0 #006F7A #B01E78 #444444 #B04700 #566B00".split()
)
Align = Literal["left", "center", "right"]
_CAPITAL_HEIGHT = 0.73


class Canvas(ABC):
    """All that a chart needs, so that one drawing serves as a picture and as a postcard's front."""

    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height

    def text(
        self,
        x: float,
        y: float,
        words: Message | str,
        size: float,
        *,
        bold: bool = False,
        align: Align = "left",
        colour: str = INK,
        room: float | None = None,
    ) -> None:
        """One line, its capitals centred on `y`, made smaller if it is wider than `room`."""
        if line := str(words):
            if room and (needed := self.measure(line, size, bold)) > room:
                size *= room / needed
            self._set_line(x, y + size * _CAPITAL_HEIGHT / 2, line, size, bold, align, colour)

    @abstractmethod
    def _set_line(
        self, x: float, base: float, line: str, size: float, bold: bool, align: Align, colour: str
    ) -> None: ...

    @abstractmethod
    def measure(self, line: str, size: float, bold: bool = False) -> float: ...

    @abstractmethod
    def box(
        self, x: float, y: float, width: float, height: float, fill: str, edge: str = "#FFFFFF"
    ) -> None: ...

    @abstractmethod
    def rule(
        self, x: float, y: float, to_x: float, to_y: float, weight: float, colour: str = INK
    ) -> None: ...
