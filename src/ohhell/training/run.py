"""A training run: self-play and learning by turns, with checkpoints and a learning curve."""

import csv
import io
import time
from collections.abc import Iterator
from concurrent.futures import Executor
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import torch

from ohhell.core.errors import OhHellError
from ohhell.engine.network.forward_pass import Network
from ohhell.engine.network.selfplay import Experience, practise
from ohhell.formats import files
from ohhell.text.message import Message
from ohhell.training.learner import Learner
from ohhell.training.shards import gather, lessons_of, play_shard

DECISIONS_PER_STEP = 32_768
BATCHES_PER_STEP = 8
STEPS_PER_CHECKPOINT = 50
LESSONS = 20_000
RATE = 9e-4
FIRST_LAYER_BOOST = 3  # Few decisions touch each of its rows, so it can take larger steps.
FIRST_ENTROPY_WEIGHT, LAST_ENTROPY_WEIGHT = 0.06, 0.01

Point = dict[str, float]


class Run:
    """It takes up the checkpoint in `folder`, and ends just as if it had never been stopped."""

    def __init__(
        self, folder: Path, steps: int, seed: int, lesson_count: int = LESSONS, shards: int = 1
    ) -> None:
        if DECISIONS_PER_STEP % shards:
            raise OhHellError(
                Message(
                    "shards_not_a_power_of_two",
                    "--shards must be 1, 2, 4, 8 or another power of two.",
                )
            )
        self.folder, self.steps, self.seed = folder, steps, seed
        self._lesson_count, self._shards = lesson_count, shards
        torch.set_num_threads(1)
        torch.set_flush_denormal(True)
        torch.manual_seed(seed)
        self.learner = Learner()
        self.curve: list[Point] = []
        first, *rest = self.learner.parameters()
        self._optimiser = torch.optim.Adam([{"params": [first]}, {"params": rest}], fused=True)
        self._resume()
        self._seen = Experience.blank(DECISIONS_PER_STEP)

    def remaining(self, pool: Executor | None = None) -> Iterator[Point]:
        """Take each step that is left, and give its point on the learning curve."""
        while len(self.curve) < self.steps:
            self.curve.append(self._step(pool))
            if len(self.curve) % STEPS_PER_CHECKPOINT == 0 or len(self.curve) == self.steps:
                self.save()
            yield self.curve[-1]

    def _self_play(self, seed: int, pool: Executor | None) -> tuple[int, float]:
        weights, course = self.learner.weights(), (self._lesson_count, self.seed)
        if self._shards == 1 and not pool:
            return practise(Network.of(weights), lessons_of(*course), seed, self._seen)
        play = partial(play_shard, weights, *course, DECISIONS_PER_STEP // self._shards)
        seeds = range(seed, seed + self._shards)
        return gather(list((pool.map if pool else map)(play, seeds)), self._seen)

    def _step(self, pool: Executor | None) -> Point:
        step, start = len(self.curve), time.process_time()
        rng = np.random.default_rng([self.seed, step])
        deals, made = self._self_play(int(rng.integers(1 << 62)), pool)
        left = 1 - step / self.steps
        entropy_weight = (
            LAST_ENTROPY_WEIGHT + (FIRST_ENTROPY_WEIGHT - LAST_ENTROPY_WEIGHT) * left**2
        )
        first, rest = self._optimiser.param_groups
        first["lr"], rest["lr"] = FIRST_LAYER_BOOST * RATE * left, RATE * left
        for rows in rng.permutation(DECISIONS_PER_STEP).reshape(BATCHES_PER_STEP, -1):
            report = self.learner.find_gradient(self._seen, np.sort(rows), entropy_weight)
            torch.nn.utils.clip_grad_norm_(self.learner.parameters(), 1.0)
            self._optimiser.step()
        before = self.curve[-1] if self.curve else {"deals": 0, "seconds": 0}
        return {
            "step": step + 1,
            "deals": before["deals"] + deals,
            "seconds": before["seconds"] + time.process_time() - start,
            "bids_made": made,
            **report,
        }

    def save(self) -> None:
        checkpoint, weights, curve = io.BytesIO(), io.BytesIO(), io.StringIO()
        state = {
            "plan": [self.steps, self.seed, self._shards],
            "learner": self.learner.state_dict(),
            "optimiser": self._optimiser.state_dict(),
            "curve": self.curve,
        }
        torch.save(state, checkpoint)
        halved: dict[str, Any] = {
            name: each.astype(np.float16) for name, each in self.learner.weights().items()
        }
        np.savez_compressed(weights, **halved)
        writer = csv.DictWriter(curve, list(self.curve[0]))
        writer.writeheader()
        writer.writerows(self.curve)
        files.write_bytes(self.folder / "weights.npz", weights.getvalue())
        files.write_bytes(self.folder / "curve.csv", curve.getvalue().encode())
        files.write_bytes(self.folder / "checkpoint.pt", checkpoint.getvalue())

    def _resume(self) -> None:
        path = self.folder / "checkpoint.pt"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            if not path.exists():
                return
            state = torch.load(path, weights_only=True)
            self.learner.load_state_dict(state["learner"])
        except Exception as error:
            why = str(error).partition("\n")[0]
            raise OhHellError(
                Message(
                    "cannot_train_there",
                    "Cannot use {folder} for training: {why}",
                    folder=self.folder,
                    why=why,
                )
            ) from None
        if state["plan"] != [self.steps, self.seed, self._shards]:
            steps, seed, shards = state["plan"]
            raise OhHellError(
                Message(
                    "another_training_run",
                    "{folder} holds a run with --steps {steps} --seed {seed} --shards {shards}. "
                    "Give those, or another folder.",
                    folder=self.folder,
                    steps=steps,
                    seed=seed,
                    shards=shards,
                )
            )
        self._optimiser.load_state_dict(state["optimiser"])
        self.curve = state["curve"]
