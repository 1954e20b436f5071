"""What a place that keeps games must do."""

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple, Protocol

from ohhell.core.record import Record
from ohhell.eventlog.events import StoredEvent
from ohhell.eventlog.keys import Key

Told = Callable[[Exception | None], None]
"""Called once a write is safe, or with the reason that it is not."""


class Overtaken(Exception):
    """Another writer got there first. Read again, and decide again."""


class Entry(NamedTuple):
    """All that one change writes."""

    events: Sequence[StoredEvent]
    new_keys: Collection[Key]
    old_keys: Collection[Key]
    finished: bool
    record: Record | None


class Log(Protocol):
    is_shared: bool
    """Whether other processes may be writing to the same games."""

    def create(self, kind: str, entry: Entry) -> None:
        """Begin a game's log, or raise `Overtaken` if its id or its code is taken."""

    def append(self, game_id: str, after: int, entry: Entry, then: Told) -> None:
        """Add to a log that has `after` events. `then` is told of `Overtaken` if it has more."""

    def events(self, game_id: str, kind: str, after: int = 0) -> list[StoredEvent]: ...

    def keys(self, game_id: str) -> tuple[Key, ...]: ...

    def with_code(self, code: str) -> str | None: ...

    def opened_by(self, digest: str) -> list[str]: ...

    def unfinished(self, kind: str, digest: str) -> list[str]:
        """The games under way in which this key opens a seat, newest first."""
