"""Descriptions that are worked out once for each immutable value."""

from collections.abc import Callable
from typing import TypeVar
from weakref import ref

T = TypeVar("T")
View = TypeVar("View")

MOST_TABLES = 3000


def remembering(most: int) -> Callable[[Callable[[T], View]], Callable[[T], View]]:
    """A cache by identity, since hashing a whole game would cost as much as describing it.

    A view goes when its value does. Or a long game would leave a copy of its sheet for each round.
    """

    def decorate(describe: Callable[[T], View]) -> Callable[[T], View]:
        known: dict[int, tuple[ref[T], View]] = {}

        def remembered(value: T) -> View:
            if (found := known.get(key := id(value))) is None:
                if len(known) >= most:
                    known.clear()
                found = known[key] = ref(value, lambda _: known.pop(key, None)), describe(value)
            return found[1]

        return remembered

    return decorate
