"""A change to a game, before it is stored."""

from collections.abc import Container
from dataclasses import dataclass
from typing import Generic

from msgspec import structs

from ohhell.eventlog.events import E, S
from ohhell.eventlog.keys import Key, digest
from ohhell.eventlog.log import Entry


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    """A game at one version, and the keys that open it."""

    state: S
    keys: tuple[Key, ...] = ()

    def members(self, token: str | None) -> list[int]:
        """Those whom this token stands for."""
        wanted = token and digest(token)
        return sorted(key.member for key in self.keys if key.digest == wanted)


class Draft(Generic[S, E]):
    """A game and the events that are changing it. Each is checked as it is added."""

    def __init__(self, before: Snapshot[S], obeyed: Container[tuple[int, str]] = ()) -> None:
        self._obeyed = obeyed
        self._command: tuple[int, str] | None = None
        self.before = before
        self.state = before.state
        self.keys = list(before.keys)
        """A change to these is kept only along with an event."""
        self.events: list[E] = []

    def is_new(self, sender: int, command_id: str) -> bool:
        """Whether this command has yet to be obeyed. Its id is stored with what follows from it."""
        self._command = sender, command_id
        return self._command not in self._obeyed

    def add(self, event: E) -> None:
        event = structs.replace(event, command=self._command)
        self.state = self.state.after(event)
        self.events.append(event)

    def admit(self, member: int, *tokens: str | None) -> None:
        self.keys += {Key(digest(token), member) for token in tokens if token} - set(self.keys)

    def shut_out(self, member: int) -> None:
        self.keys = [key for key in self.keys if key.member != member]

    def entry(self) -> Entry:
        old, new = set(self.before.keys), set(self.keys)
        events = [event.stored() for event in self.events]
        return Entry(events, new - old, old - new, self.state.is_over, self.state.for_history())
