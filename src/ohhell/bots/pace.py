"""How much searching to do: all of a fixed budget, which repeats, or what fits into a time."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")

_to_a_time = ContextVar("to_a_time", default=False)
_MEMORY = 0.9
"""What a search counts for, against the one after it, in judging this device's speed."""
_lately = {"passes": 2000.0, "seconds": 0.1}  # Until more is known, that of a slow phone.


def to_a_time(job: Callable[[], T]) -> T:
    token = _to_a_time.set(True)
    try:
        return job()
    finally:
        _to_a_time.reset(token)


def affordable(passes: int, seconds: float) -> int:
    """That many passes through the network or, within `to_a_time`, as many as take that long."""
    if not _to_a_time.get():
        return passes
    return min(passes, max(1, int(seconds * _lately["passes"] / _lately["seconds"])))


def deadline(seconds: float) -> Callable[[], bool]:
    """Says whether that long has passed, which it never has except within `to_a_time`."""
    end = time.perf_counter() + seconds
    return lambda: _to_a_time.get() and time.perf_counter() > end


@contextmanager
def timed(passes: float) -> Iterator[None]:
    began = time.perf_counter()
    yield
    for key, more in (("passes", passes), ("seconds", time.perf_counter() - began)):
        _lately[key] = _MEMORY * _lately[key] + more
