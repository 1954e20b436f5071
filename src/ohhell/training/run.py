"""A training run: self-play and learning by turns, with checkpoints and a learning curve."""

import csv
import io
import json
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ohhell.core.errors import OhHellError
from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.learning.rounds import Report
from ohhell.engine.network.weights import Weights, read_weights, weights_file
from ohhell.formats import files
from ohhell.text.message import Message
from ohhell.training.crowd import Crowd
from ohhell.training.devices import PROCESSOR, Device
from ohhell.training.optimiser import Descent
from ohhell.training.recipe import FROM_NOTHING, ON_A_GPU, RATE_FACTORS, Recipe
from ohhell.training.shards import lessons_of, play_shard

_UNKNOWN_COMMAND = "# Weights that do not say how they were trained"

Point = dict[str, float]


class Run:
    """It takes up the checkpoint in `folder`, and ends just as if it had never been stopped.

    A new run starts from the weights in `start`, or else any in `folder`, or else from nothing.
    With a `gpu`, the rounds under way are no part of a checkpoint, so a resumed run deals anew.
    """

    def __init__(
        self,
        folder: Path,
        steps: int,
        seed: int,
        shards: int = 1,
        start: Path | None = None,
        recipe: Recipe | None = None,
        gpu: Device | None = None,
    ) -> None:
        if FROM_NOTHING.decisions % shards:
            raise OhHellError(
                Message(
                    "shards_not_a_power_of_two",
                    "--shards must be 1, 2, 4, 8 or another power of two.",
                )
            )
        self.folder, self.steps, self.seed, self._shards = folder, steps, seed, shards
        self._weights_path, self._checkpoint = folder / "weights.npz", folder / "checkpoint.npz"
        self.curve: list[Point] = []
        self._earlier: list[str] = []
        """The commands that made the weights from which it started."""
        usual, self._device = ON_A_GPU if gpu else FROM_NOTHING, gpu or PROCESSOR
        self._crowd: Crowd | None = None
        self._on_gpu = gpu is not None
        if self._weights_path.exists() and (self._checkpoint.exists() or not start):
            start = self._weights_path
        if start:
            weights, about = read_weights(start)
            self._earlier = about.trained_by or [_UNKNOWN_COMMAND]
        else:
            weights = (recipe or usual).fresh_weights(seed)
        self.weights = Weights._make(map(self._device.arrays.asarray, weights))
        self._descents = list(map(Descent, self.weights, (recipe or usual).turned))
        self._resume()
        self._recipe = recipe or (usual.carrying_on() if self._earlier else usual)

    def remaining(self, pool: Executor | None = None) -> Iterator[Point]:
        """Take each step that is left, and give its point on the learning curve."""
        with threadpool_limits(1):  # More would gain little, and round differently.
            while len(self.curve) < self.steps:
                self.curve.append(self._step(pool))
                done = len(self.curve)
                if done % self._recipe.steps_per_checkpoint == 0 or done == self.steps:
                    self.save()
                yield self.curve[-1]

    def _self_play(self, step: int, pool: Executor | None) -> tuple[Weights, Report]:
        recipe, rng = self._recipe, np.random.default_rng([self.seed, step])
        loss, decisions = recipe.loss_at(step, self.steps), recipe.decisions // self._shards
        if self._on_gpu:
            if not self._crowd:
                lessons = lessons_of(recipe.lessons, self.seed)
                self._crowd = Crowd(self._device, lessons, decisions, int(rng.integers(1 << 62)))
            return self._crowd.practise(self.weights, loss)
        play = partial(play_shard, self.weights, recipe.lessons, self.seed, loss, decisions)
        seeds = rng.integers(1 << 62, size=self._shards).tolist()
        gradients, reports = zip(*(pool.map if pool else map)(play, seeds), strict=True)
        gradient = Weights._make(map(sum, zip(*gradients, strict=True)))
        return gradient, Report._make(map(sum, zip(*reports, strict=True)))

    def _step(self, pool: Executor | None) -> Point:
        step, start = len(self.curve), time.process_time()
        gradients, report = self._self_play(step, pool)
        rate = self._recipe.rate_at(step, self.steps)
        for array, gradient, descent, factor in zip(
            self.weights, gradients, self._descents, RATE_FACTORS, strict=True
        ):
            array *= 1 - self._recipe.decay * rate
            array += factor * rate * descent.way_down(gradient / report.decisions, step)
        before = self.curve[-1] if self.curve else {"deals": 0, "seconds": 0}
        return {
            "step": step + 1,
            "deals": before["deals"] + int(report.deals),
            "seconds": before["seconds"] + time.process_time() - start,
            "bids_made": report.made / report.bids,
            "entropy": report.entropy / report.decisions,
            "value_error": report.surprise / report.decisions,
        }

    @property
    def _plan(self) -> list[int]:
        """No shards stands for a GPU."""
        return [self.steps, self.seed, 0 if self._on_gpu else self._shards]

    @property
    def _arrays(self) -> list[Floats]:
        return [*self.weights, *(each for descent in self._descents for each in descent.state)]

    def save(self) -> None:
        command, fetch = f"ohhell train {_options(*self._plan)}", self._device.fetch
        command += " --from weights.npz" * bool(self._earlier)
        if len(self.curve) < self.steps:
            command += f"  # To step {len(self.curve)}"
        checkpoint, curve = io.BytesIO(), io.StringIO()
        about = {"plan": self._plan, "earlier": self._earlier, "curve": self.curve}
        np.savez(checkpoint, *map(fetch, self._arrays), about=json.dumps(about).encode())
        writer = csv.DictWriter(curve, list(self.curve[0]))
        writer.writeheader()
        writer.writerows(self.curve)
        weights = Weights._make(map(fetch, self.weights))
        files.write_bytes(self._weights_path, weights_file(weights, [*self._earlier, command]))
        files.write_bytes(self.folder / "curve.csv", curve.getvalue().encode())
        files.write_bytes(self._checkpoint, checkpoint.getvalue())

    def _resume(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not self._checkpoint.exists():
                return
            with np.load(self._checkpoint) as saved:
                about: dict[str, Any] = json.loads(saved["about"].item())
                for number, array in enumerate(self._arrays):
                    array[...] = self._device.arrays.asarray(saved[f"arr_{number}"])
        except Exception as error:
            raise OhHellError(
                Message(
                    "cannot_train_there",
                    "Cannot use {folder} for training: {why}",
                    folder=self.folder,
                    why=str(error).partition("\n")[0],
                )
            ) from None
        if about["plan"] != self._plan:
            raise OhHellError(
                Message(
                    "another_training_run",
                    "{folder} holds a run with {options}. Give those, or another folder.",
                    folder=self.folder,
                    options=_options(*about["plan"]),
                )
            )
        self._earlier, self.curve = about["earlier"], about["curve"]


def _options(steps: int, seed: int, shards: int) -> str:
    return f"--steps {steps} --seed {seed} " + (f"--shards {shards}" if shards else "--gpu")
