"""The way down a gradient, by SOAP: Adam, along the axes in which a matrix's gradient varies.

The method is that of Vyas and others, "SOAP: Improving and Stabilizing Shampoo using Adam" (2024).
The network's inputs overlap heavily, which is what holds plain Adam back.
"""

from collections.abc import Sequence

import numpy as np

from ohhell.engine.kernels.compiled import Floats

MOMENTUM, MEMORY, MEMORY_OF_SPREAD = 0.9, 0.99, 0.98
STEPS_PER_LOOK, STEPS_PER_TURN = 4, 100
"""How often the gradient's spread is noted, and how often the axes are turned to follow it."""
EARLY_TURNS = (5, 15, 40)
ROWS, COLUMNS = range(2)


class Descent:
    """For one array, of NumPy's or CuPy's. With no `sides` to turn, it is Adam."""

    def __init__(self, array: Floats, sides: Sequence[int]) -> None:
        self._mean, self._square = np.zeros_like(array), np.zeros_like(array)
        self._axes = {
            side: np.eye(array.shape[side], dtype=np.float32, like=array) for side in sides
        }
        self._spreads = {side: np.zeros_like(axes) for side, axes in self._axes.items()}

    @property
    def state(self) -> list[Floats]:
        """The arrays themselves, to be saved or filled."""
        return [self._mean, self._square, *self._spreads.values(), *self._axes.values()]

    def way_down(self, gradient: Floats, step: int) -> Floats:
        """Its entries are about 1 where the gradient is steady. Steps count from 0."""
        if step % STEPS_PER_LOOK == 0 or step <= EARLY_TURNS[1]:
            for side, spread in self._spreads.items():
                spread *= MEMORY_OF_SPREAD
                spread += gradient @ gradient.T if side == ROWS else gradient.T @ gradient
        if step % STEPS_PER_TURN == 0 or step in EARLY_TURNS:
            self._turn()
        for side, axes in self._axes.items():
            gradient = _turned(gradient, side, axes)
        self._mean += (1 - MOMENTUM) * (gradient - self._mean)
        self._square += (1 - MEMORY) * (gradient * gradient - self._square)
        size = np.sqrt(self._square)
        way: Floats = self._mean / (size + (1e-3 * size.mean() + 1e-20))
        way *= -((1 - MEMORY ** (step + 1)) ** 0.5) / (1 - MOMENTUM ** (step + 1))
        for side, axes in self._axes.items():
            way = _turned(way, side, axes.T)
        return way

    def _turn(self) -> None:
        for side, spread in self._spreads.items():
            axes = np.linalg.eigh(spread)[1]
            turn = self._axes[side].T @ axes
            self._mean[...] = _turned(self._mean, side, turn)
            self._square[...] = _turned(self._square, side, turn * turn)
            self._axes[side][...] = axes


def _turned(matrix: Floats, side: int, axes: Floats) -> Floats:
    return axes.T @ matrix if side == ROWS else matrix @ axes
