from functools import partial
from random import Random

from ohhell import Game, Rules, bot
from ohhell.bots import master, pace
from ohhell.bots.outcomes import Search


def looks_taken(monkeypatch, think):
    """Of a close call, on a device where a look takes a quarter of a second."""
    looks, outcomes = [], Search.outcomes
    monkeypatch.setattr(pace.time, "perf_counter", lambda: len(looks) / 4)
    monkeypatch.setattr(pace, "_lately", {"passes": 1000, "seconds": 1})
    monkeypatch.setattr(master, "SETTLED", -1)
    monkeypatch.setattr(
        Search, "outcomes", lambda *asked: looks.append(asked[-1]) or outcomes(*asked)
    )
    position = Game.start(Rules(schedule=(9,)), list("ABCD"), Random(1)).deal(Random(1)).position()
    assert think(partial(bot("master"), position)) in position.legal
    return looks


def test_master_takes_its_whole_budget_however_slow_the_device(monkeypatch):
    assert looks_taken(monkeypatch, lambda job: job()) == [10_000] * 10


def test_working_to_a_time_it_takes_fewer_and_shorter_looks(monkeypatch):
    assert looks_taken(monkeypatch, pace.to_a_time) == [300] * 3
