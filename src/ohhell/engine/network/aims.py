"""What the players of a round are playing for, and whom they suppose that they play against."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.kernels.state import MOST_SEATS
from ohhell.engine.network.layout import MOST_BIDS


class Aims(NamedTuple):
    """All but `stakes` are by seat."""

    stakes: Floats
    """The scoring table, in units of what a bid is worth."""
    threats: Floats
    """How much each seat's score matters to the others."""
    spite: Floats
    """How much the rivals' scores matter beside one's own: 1 in playing for the margin."""
    simple: Floats
    """The chance that the seat plays by simple habits."""
    prizes: Floats
    """What making its bid is worth to the seat besides, for a streak."""

    @classmethod
    def of(cls, points: Sequence[Sequence[float]]) -> "Aims":
        """Everyone plays well, and for their points less the others' average."""
        stakes = np.zeros((MOST_BIDS, MOST_BIDS), np.float32)
        stakes[: len(points), : len(points)] = (np.array(points) - points[0][0]) / scale_of(points)
        alike = np.ones(MOST_SEATS, np.float32)
        return cls(stakes, alike, alike.copy(), np.zeros_like(alike), np.zeros_like(alike))


def scale_of(points: Sequence[Sequence[float]]) -> float:
    """What a bid is worth: the usual gap between making a small one and missing it by one."""
    gaps = [
        abs(row[bid] - row[tricks])
        for bid, row in enumerate(points[:4])
        for tricks in (bid - 1, bid + 1)
        if 0 <= tricks < len(row)
    ]
    return max(sum(gaps) / len(gaps), float(np.ptp(points[:4])) / 20) or 1.0
