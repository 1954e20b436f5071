"""A step's self-play by a crowd of rounds in lockstep, which go on from one step to the next."""

import numpy as np

from ohhell.engine.learning import lockstep
from ohhell.engine.learning.loss import LONGEST_ROUND, Loss
from ohhell.engine.learning.rounds import Lessons, Report
from ohhell.engine.network.layout import INPUTS, OUTPUTS
from ohhell.engine.network.weights import Weights
from ohhell.training import dense
from ohhell.training.devices import Device, each_array

TICKS = 8
"""In a step. A long round spans several steps, and is learned from in the one in which it ends."""


class Crowd:
    def __init__(self, device: Device, lessons: Lessons, decisions: int, seed: int) -> None:
        arrays, size = device.arrays, decisions // TICKS
        self._device, self._size, self._tick = device, size, 0
        self._lanes = lanes = each_array(
            lambda one: arrays.zeros((size, *one.shape), one.dtype, order=device.order),
            lockstep.Lanes.one(LONGEST_ROUND + TICKS),
        )
        lanes.rngs[...] = arrays.asarray(
            np.random.default_rng(seed).integers(1 << 62, size=(size, 1))
        )
        self._posed, self._shown = arrays.zeros((2, size, dense.padded(INPUTS.size)), np.float32)
        self._outputs, self._errors = arrays.zeros(
            (2, size, dense.padded(OUTPUTS.size)), np.float32
        )
        fixed = size, lanes, each_array(arrays.asarray, lessons)
        self._play = device.bind(lockstep.play, *fixed, self._posed, self._outputs)
        self._show = device.bind(lockstep.show_again, *fixed, self._shown)
        self._find_errors = device.bind(lockstep.find_errors, *fixed, self._outputs, self._errors)

    def practise(self, weights: Weights, loss: Loss) -> tuple[Weights, Report]:
        """The sum of the gradients of the rounds that end in this step."""
        played, arrays = dense.as_played(weights), self._device.arrays
        for _ in range(TICKS):
            dense.forward(played, self._posed, self._outputs)
            self._posed.fill(0)
            self._play(loss, self._tick)
            self._tick += 1
        report = Report(*self._lanes.reports.sum(0).tolist())
        self._lanes.reports.fill(0)

        ready = arrays.ascontiguousarray(arrays.argwhere(self._lanes.judged.T))
        gradient = Weights._make(map(arrays.zeros_like, weights))
        for start in range(0, len(ready), self._size):
            picked = ready[start : start + self._size]
            inputs, errors = self._shown[: len(picked)], self._errors[: len(picked)]
            inputs.fill(0)
            errors.fill(0)
            self._show(picked)
            hidden = dense.forward(played, inputs, self._outputs[: len(picked)])
            self._find_errors(picked, loss)
            more = dense.backward(played, inputs, hidden, errors, loss.thrift)
            for total, part in zip(gradient, more, strict=True):
                total += part[: len(total)]
        return gradient, report
