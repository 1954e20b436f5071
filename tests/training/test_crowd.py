"""What a GPU runs, run on the processor."""

from itertools import islice
from random import Random

import numpy as np
import pytest

from ohhell import OhHellError
from ohhell.engine.learning.loss import LONGEST_ROUND
from ohhell.engine.learning.rounds import Report
from ohhell.engine.learning.selfplay import practise
from ohhell.engine.network.weights import read_weights
from ohhell.training.crowd import TICKS, Crowd
from ohhell.training.devices import PROCESSOR
from ohhell.training.lessons import lessons
from ohhell.training.recipe import FROM_NOTHING, Recipe
from ohhell.training.run import Run


def test_a_lane_teaches_what_the_same_rounds_do_one_by_one():
    weights, some = read_weights()[0], lessons(300, Random(1))
    weights.last[...] *= 0.01  # So that the sparse pass's rounding changes no move.
    loss = FROM_NOTHING.loss._replace(temperature=0.1, thrift=1e-5)
    crowd = Crowd(PROCESSOR, some, TICKS, seed=1)
    wanted, same = practise(weights, some, loss, 1, seed=crowd._lanes.rngs[0, 0])

    steps = []
    while sum(report.deals for _, report in steps) < same.deals:
        steps.append(crowd.practise(weights, loss))
    gradients, reports = zip(*steps, strict=True)
    report = Report(*np.sum(reports, 0))
    assert (report.deals, report.bids, report.made) == (same.deals, same.bids, same.made)
    assert report.decisions > LONGEST_ROUND + TICKS  # The ring of notes has come round.
    for found, other in zip(map(sum, zip(*gradients, strict=True)), wanted, strict=True):
        assert np.linalg.norm(found - other) < 0.2 * np.linalg.norm(other)


def test_a_run_on_a_gpu_resumes_and_says_how_it_was_made(tmp_path):
    small = Recipe(widths=(128, 128, 128), decisions=512, lessons=50, turned=[()] * 7)
    first = Run(tmp_path, 5, seed=1, recipe=small, gpu=PROCESSOR)
    list(islice(first.remaining(), 2))
    first.save()
    with pytest.raises(OhHellError, match="--steps 5 --seed 1 --gpu"):
        Run(tmp_path, 5, seed=1, recipe=small)
    assert len(list(Run(tmp_path, 5, seed=1, recipe=small, gpu=PROCESSOR).remaining())) == 3
    about = read_weights(tmp_path / "weights.npz")[1]
    assert about.trained_by == ["ohhell train --steps 5 --seed 1 --gpu"]
