"""A step's self-play in parts, which other processes or machines can play."""

from functools import lru_cache
from random import Random

from ohhell.engine.learning.loss import Loss
from ohhell.engine.learning.rounds import Lessons, Report
from ohhell.engine.learning.selfplay import practise
from ohhell.engine.network.weights import Weights
from ohhell.training.lessons import lessons


@lru_cache(maxsize=1)
def lessons_of(count: int, run_seed: int) -> Lessons:
    """Each worker makes its own, since they are larger than all else that a step sends."""
    return lessons(count, Random(run_seed))


def play_shard(
    weights: Weights, count: int, run_seed: int, loss: Loss, decisions: int, seed: int
) -> tuple[Weights, Report]:
    return practise(weights, lessons_of(count, run_seed), loss, decisions, seed)
