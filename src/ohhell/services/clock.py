"""The time, which use cases are given and do not look up."""

import time
from collections.abc import Callable
from datetime import UTC, datetime

Clock = Callable[[], float]
"""Seconds since 1970."""


def system_clock() -> float:
    return time.time()


def now(clock: Clock = system_clock) -> str:
    """As dates are stored."""
    return datetime.fromtimestamp(clock(), UTC).isoformat(timespec="milliseconds")
