"""An event's class declares its stored shape, which never changes once it is released."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, Protocol, Self, TypeVar

import msgspec

from ohhell.core.errors import OhHellError
from ohhell.core.record import Record

StoredEvent = dict[str, Any]
"""An event as JSON."""

DAMAGE = OhHellError, ValueError, LookupError, TypeError
"""What the replay of a damaged log may raise."""


class Event(msgspec.Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="type"):
    """A field with a default is stored only when it has another value."""

    command: tuple[int, str] | None = None
    """Who asked for it, and the id that they gave their command."""

    def stored(self) -> StoredEvent:
        # Cards are the only values that it needs help with.
        stored: StoredEvent = msgspec.to_builtins(self, enc_hook=str.__str__)
        return stored


class State(Protocol):
    """A game, as its events have built it up."""

    @property
    def id(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    def after(self, event: Any) -> Self: ...

    def for_history(self) -> Record | None: ...


S = TypeVar("S", bound=State)
E = TypeVar("E", bound=Event)


@dataclass(frozen=True)
class Kind(Generic[S, E]):
    """Tables, or pads: how the log of one is read."""

    name: str
    opened: Callable[[StoredEvent], S]
    """From the first event."""
    events: Callable[[Sequence[StoredEvent]], Sequence[E]]
    """All the others."""

    def replayed(self, log: Sequence[StoredEvent]) -> S:
        first = self.opened(log[0])
        return reduce(lambda state, event: state.after(event), self.events(log[1:]), first)
