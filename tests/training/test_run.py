from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest

from ohhell import OhHellError
from ohhell.engine.network.weights import read_weights
from ohhell.training.optimiser import COLUMNS, ROWS, Descent
from ohhell.training.recipe import Recipe
from ohhell.training.run import Run
from tests.support import SAMPLES

SMALL = Recipe(widths=(128, 128, 128), decisions=4096, lessons=200, rate=0.02)


def test_a_resumed_run_learns_and_ends_as_an_unbroken_one(tmp_path):
    def run(name, steps=30):
        return Run(tmp_path / name, steps, seed=1, shards=2, recipe=SMALL)

    whole = list(run("whole").remaining())
    first_half = run("halves")
    list(islice(first_half.remaining(), 13))
    first_half.save()
    with ThreadPoolExecutor() as pool:  # Self-play that is sent away comes back the same.
        assert len(list(run("halves").remaining(pool))) == 17
    (one, about), (other, same) = (
        read_weights(tmp_path / name / "weights.npz") for name in ("whole", "halves")
    )
    assert all(map(np.array_equal, one, other))
    assert about.trained_by == same.trained_by == ["ohhell train --steps 30 --seed 1 --shards 2"]
    assert whole[-1]["bids_made"] > whole[0]["bids_made"] + 0.1
    with pytest.raises(OhHellError, match="--steps 30 --seed 1"):
        run("whole", 31)


def test_a_run_carries_on_from_weights_alone_and_says_so(tmp_path):
    start = SAMPLES / "weights-format-1.npz"
    (point,) = Run(tmp_path / "first", 1, 1, start=start, recipe=SMALL).remaining()
    assert point["bids_made"] > 0.55
    (tmp_path / "first" / "checkpoint.npz").unlink()
    list(Run(tmp_path / "first", 1, 2, recipe=SMALL).remaining())
    assert read_weights(tmp_path / "first" / "weights.npz")[1].trained_by[1:] == [
        "ohhell train --steps 1 --seed 1 --shards 1 --from weights.npz",
        "ohhell train --steps 1 --seed 2 --shards 1 --from weights.npz",
    ]


def test_a_damaged_checkpoint_is_named_and_left_alone(tmp_path):
    (tmp_path / "checkpoint.npz").write_bytes(b"half a file")
    with pytest.raises(OhHellError, match=r"Cannot use .* for training"):
        Run(tmp_path, 1, 1, recipe=SMALL)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"half a file"]


def test_turning_the_axes_finds_a_fit_that_adam_misses_when_inputs_overlap():
    rng = np.random.default_rng(0)
    inputs = (rng.normal(size=(200, 1)) + 0.05 * rng.normal(size=(200, 12))).astype(np.float32)
    truth = rng.normal(size=(12, 3)).astype(np.float32)

    def error_left(sides):
        weights, descent = np.zeros_like(truth), Descent(truth, sides)
        for step in range(150):
            gradient = inputs.T @ inputs @ (weights - truth)
            weights += 0.2 * (1 - step / 150) * descent.way_down(gradient, step)
        return np.abs(weights - truth).mean()

    assert error_left((ROWS, COLUMNS)) < error_left(()) / 10
