from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest

from ohhell import OhHellError

torch = pytest.importorskip("torch", reason="left out: training needs the 'train' extra")

from ohhell.engine.network.forward_pass import Network  # noqa: E402
from ohhell.engine.network.selfplay import Experience, first_layer, practise  # noqa: E402
from ohhell.training.run import Run  # noqa: E402
from ohhell.training.shards import lessons_of  # noqa: E402


def test_a_resumed_run_learns_and_ends_as_an_unbroken_one(tmp_path):
    whole = list(Run(tmp_path / "whole", 6, 1, 200).remaining())
    first_half = Run(tmp_path / "halves", 6, 1, 200)
    list(islice(first_half.remaining(), 3))
    first_half.save()
    with ThreadPoolExecutor() as pool:  # Self-play that is sent away comes back the same.
        assert len(list(Run(tmp_path / "halves", 6, 1, 200).remaining(pool))) == 3
    one, other = (Network.load(tmp_path / name / "weights.npz") for name in ("whole", "halves"))
    assert all(map(np.array_equal, one, other))
    assert whole[-1]["bids_made"] > whole[0]["bids_made"] + 0.03
    with pytest.raises(OhHellError, match="--steps 6 --seed 1"):
        Run(tmp_path / "whole", 7, 1, 200)


def test_the_engine_and_pytorch_work_out_the_same_chances(tmp_path):
    run, seen, rows = Run(tmp_path, 2, 1, 200), Experience.blank(500), np.arange(500)
    list(run.remaining())
    practise(Network.of(run.learner.weights()), lessons_of(200, 1), 1, seen)
    sums = torch.zeros(500, run.learner.first.shape[1])
    first_layer(run.learner.weights()["first"], seen, rows, sums.numpy())
    chances = (run.learner(sums) + torch.from_numpy(seen.barred[rows])).softmax(1).detach().numpy()
    assert chances[rows, seen.chosen[rows]] == pytest.approx(seen.chance[rows], abs=1e-4)
