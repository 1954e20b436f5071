"""Descriptions that are worked out once for each immutable value."""

from collections.abc import Callable
from typing import Concatenate, ParamSpec, TypeVar
from weakref import ref

T = TypeVar("T")
P = ParamSpec("P")
View = TypeVar("View")
Describe = Callable[Concatenate[T, P], View]

MOST_TABLES = 3000


def remembering(most: int) -> Callable[[Describe[T, P, View]], Describe[T, P, View]]:
    """A cache by identity, since hashing a whole game would cost as much as describing it.

    A view goes when its value does. Or a long game would leave a copy of its sheet for each round.
    Any further arguments must follow from the first.
    """

    def decorate(describe: Describe[T, P, View]) -> Describe[T, P, View]:
        known: dict[int, tuple[ref[T], View]] = {}

        def remembered(value: T, /, *details: P.args, **named: P.kwargs) -> View:
            if (found := known.get(key := id(value))) is None:
                if len(known) >= most:
                    known.clear()
                view = describe(value, *details, **named)
                found = known[key] = ref(value, lambda _: known.pop(key, None)), view
            return found[1]

        return remembered

    return decorate
