import json
import subprocess

import numpy as np
import psutil
import pytest
from distributed import Client, LocalCluster

from ohhell.engine.network.weights import read_weights
from ohhell.training.recipe import FROM_NOTHING
from ohhell.training.shards import play_shard
from tests.support import OHHELL, ohhell
from tests.support.server import until


@pytest.fixture
def cluster():
    options = {"n_workers": 2, "threads_per_worker": 1, "host": "127.0.0.1"}
    loopback = {"dashboard_address": "127.0.0.1:0", "worker_dashboard_address": "127.0.0.1:0"}
    with LocalCluster(**options, **loopback) as started, Client(started) as client:
        yield client


def without_times(report):
    report = json.loads(report)
    for side in (report, report["opponent"]):
        del side["seconds_per_move"]
    return report


def test_a_match_on_dask_is_the_local_match_even_if_a_worker_is_killed(cluster):
    match = "arena novice random --games 16 --players 3 --seed 5 --json".split()
    command = [*OHHELL, *match, "--scheduler", cluster.scheduler.address]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as remote:
        busy = until(lambda: [worker for worker, tasks in cluster.processing().items() if tasks])
        (nanny,) = (n for n in cluster.cluster.workers.values() if n.worker_address == busy[0])
        assert remote.poll() is None
        psutil.Process(nanny.pid).kill()
        assert without_times(remote.communicate()[0]) == without_times(ohhell(*match).stdout)


def test_self_play_on_dask_is_the_local_self_play(cluster):
    job = read_weights()[0], 50, 1, FROM_NOTHING.loss, 512, 7
    (there, *counts), (here, *same) = cluster.submit(play_shard, *job).result(), play_shard(*job)
    assert counts == same
    assert all(map(np.array_equal, there, here))
