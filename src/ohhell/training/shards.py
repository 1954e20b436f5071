"""A step's self-play in parts, which other processes or machines can play. They need no PyTorch."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from random import Random

import numpy as np

from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.network.forward_pass import Network
from ohhell.engine.network.selfplay import Experience, Lessons, practise
from ohhell.training.lessons import lessons

Shard = tuple[Experience, int, float]
"""Decisions, the deals that they took, and the share of bids made."""


@lru_cache(maxsize=1)
def lessons_of(count: int, run_seed: int) -> Lessons:
    """Each worker makes its own, since they are larger than all else that a step sends."""
    return lessons(count, Random(run_seed))


def play_shard(
    weights: Mapping[str, Floats], count: int, run_seed: int, decisions: int, seed: int
) -> Shard:
    seen = Experience.blank(decisions)
    deals, made = practise(Network.of(weights), lessons_of(count, run_seed), seed, seen)
    # The unused columns are most of the size, and are left behind.
    used = seen.features.max()
    seen = seen._replace(
        active=seen.active[:, :used].astype(np.int16), values=seen.values[:, :used]
    )
    return Experience._make(column[:decisions].copy() for column in seen), deals, made


def gather(shards: Sequence[Shard], seen: Experience) -> tuple[int, float]:
    """Fill `seen` as `practise` would, and give what it gives."""
    row = 0
    for part, _, _ in shards:
        for name, column in part._asdict().items():
            whole = getattr(seen, name)
            whole[(slice(row, row + len(column)), *map(slice, column.shape[1:]))] = column
        row += len(part.seat)
    deals = sum(each for _, each, _ in shards)
    return deals, sum(each * made for _, each, made in shards) / deals
