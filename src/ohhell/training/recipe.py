"""The settings of training, and how they change as a run goes on."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell.engine.learning.loss import Loss
from ohhell.engine.network.weights import Weights
from ohhell.training.optimiser import COLUMNS, ROWS

WARM_UP = 30
"""Steps."""
RATE_FACTORS = (3, 1, 1, 1, 1, 0.5, 0.5)
"""By array of `Weights`. Few decisions touch each row of the first, so it can take larger steps."""
_BOTH = ROWS, COLUMNS


class Recipe(NamedTuple):
    widths: tuple[int, int, int] = (384, 256, 128)
    decisions: int = 65_536
    """In one step."""
    steps_per_checkpoint: int = 100
    lessons: int = 20_000
    rate: float = 4e-3
    """At first. It falls to nothing in a straight line, which averages out the last steps' luck."""
    decay: float = 0.05
    temperatures: tuple[float, float] = (0.028, 0.01)
    """At first, and at last."""
    loss: Loss = Loss(temperature=0, trace=0.87, critic=0.7, scores=0.2, thrift=4e-5, share=0.25)
    turned: Sequence[Sequence[int]] = (_BOTH, _BOTH, (), _BOTH, (), (COLUMNS,), ())
    """By array of `Weights`, the sides whose axes the optimiser turns."""

    def fresh_weights(self, seed: int) -> Weights:
        weights, rng = Weights.zeros(self.widths), np.random.default_rng(seed)
        matrices = weights.first, weights.second, weights.third, weights.last
        spreads = 0.08, (2 / self.widths[0]) ** 0.5, (2 / self.widths[1]) ** 0.5, 0.003
        for matrix, spread in zip(matrices, spreads, strict=True):
            matrix[:] = rng.normal(0, spread, matrix.shape)
        return weights

    def carrying_on(self) -> "Recipe":
        """Gentler, so that what trained weights know is not shaken out of them."""
        return self._replace(rate=0.375 * self.rate, temperatures=(0.016, 0.01))

    def rate_at(self, step: int, steps: int) -> float:
        return self.rate * (1 - step / steps) * min(1, (step + 1) / WARM_UP)

    def loss_at(self, step: int, steps: int) -> Loss:
        first, last = self.temperatures
        return self.loss._replace(temperature=first + (last - first) * step / steps)


FROM_NOTHING = Recipe()
ON_A_GPU = Recipe(widths=(512, 512, 256), decisions=524_288, steps_per_checkpoint=2000, rate=3e-3)
