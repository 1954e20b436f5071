"""Descriptions that are worked out once for each immutable value."""

from collections.abc import Callable
from typing import Any, TypeVar

View = dict[str, Any]
"""Views share their parts, so none may be changed in place."""
T = TypeVar("T")

MOST_TABLES = 3000


def remembering(most: int) -> Callable[[Callable[[T], View]], Callable[[T], View]]:
    """A cache by identity, since hashing a whole game would cost as much as describing it."""

    def decorate(describe: Callable[[T], View]) -> Callable[[T], View]:
        known: dict[int, tuple[T, View]] = {}

        def remembered(value: T) -> View:
            if (found := known.get(id(value))) is None:
                if len(known) >= most:
                    known.clear()
                found = known[id(value)] = value, describe(value)
            return found[1]

        return remembered

    return decorate
