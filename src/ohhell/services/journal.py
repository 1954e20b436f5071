"""Games of one kind, each built up from its log. A change is checked, stored, then told."""

import asyncio
import threading
import time
from collections.abc import Callable, Container
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, Protocol, Self, TypeVar

from ohhell.core.record import Record
from ohhell.core.refusals import NotFound, StorageError
from ohhell.eventlog.log import Overtaken
from ohhell.services.access import digest
from ohhell.storage.games import Entry, Event, GameLog, Key

MOST_TRIES = 50


class State(Protocol):
    @property
    def id(self) -> str: ...

    @property
    def version(self) -> int: ...

    @property
    def is_over(self) -> bool: ...

    def after(self, event: Event) -> Self: ...

    def for_history(self) -> Record | None: ...


S = TypeVar("S", bound=State)


@dataclass(frozen=True)
class Snapshot(Generic[S]):
    """A game at one version, and the keys that open it."""

    state: S
    keys: tuple[Key, ...] = ()

    def members(self, token: str | None) -> list[int]:
        """Those whom this token stands for."""
        wanted = token and digest(token)
        return sorted(key.member for key in self.keys if key.digest == wanted)


class Draft(Generic[S]):
    """A game and the events that are changing it. Each is checked as it is added."""

    def __init__(self, before: Snapshot[S], obeyed: Container[tuple[int, str]] = ()) -> None:
        self._obeyed = obeyed
        self._stamp: dict[str, Any] = {}
        self.before = before
        self.state = before.state
        self.keys = list(before.keys)
        """A change to these is kept only along with an event."""
        self.events: list[Event] = []

    def is_new(self, sender: int, command_id: str) -> bool:
        """Whether this command has yet to be obeyed. Its id is stored with what follows from it."""
        self._stamp = {"command": (sender, command_id)}
        return (sender, command_id) not in self._obeyed

    def add(self, type_: str, **details: Any) -> None:
        event = {"type": type_, **details, **self._stamp}
        self.state = self.state.after(event)
        self.events.append(event)

    def admit(self, member: int, *tokens: str | None) -> None:
        self.keys += {Key(digest(token), member) for token in tokens if token} - set(self.keys)

    def shut_out(self, member: int) -> None:
        self.keys = [key for key in self.keys if key.member != member]

    def entry(self) -> Entry:
        old, new = set(self.before.keys), set(self.keys)
        record = self.state.for_history()
        return Entry(self.events, new - old, old - new, self.state.is_over, record)


class _Open(Generic[S]):
    """A game in memory, with the lock that makes its changes queue."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.snapshot: Snapshot[S] | None = None
        self.stale = True
        self.obeyed: set[tuple[int, str]] = set()
        self.used = time.monotonic()


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="milliseconds")


class Journal(Generic[S]):
    def __init__(self, log: GameLog, kind: str, opened: Callable[[Event], S]) -> None:
        self._log, self._kind, self._opened = log, kind, opened
        self._open: dict[str, _Open[S]] = {}
        self.on_change: Callable[[Snapshot[S], bool], None] = lambda snapshot, elsewhere: None
        """Told of each change, in order, once it is stored, and if another process made it."""

    def snapshot(self, game_id: str) -> Snapshot[S]:
        open_, snapshot = self._lock(game_id)
        open_.lock.release()
        return snapshot

    def get(self, game_id: str) -> S:
        return self.snapshot(game_id).state

    def in_memory(self, game_id: str) -> S | None:
        """The game as this process last knew it, with no waiting on a lock or the database."""
        open_ = self._open.get(game_id)
        return open_.snapshot.state if open_ and open_.snapshot else None

    def create(
        self, game_id: str, opening: Callable[[], Event], fill: Callable[[Draft[S]], None]
    ) -> S:
        """Open a game, or find the one that an earlier try with this id opened."""
        for _ in range(MOST_TRIES):
            with suppress(NotFound):
                return self.get(game_id)
            first = {"type": "opened", "id": game_id, **opening()}
            draft = Draft(Snapshot(self._opened(first)))
            draft.events.append(first)
            fill(draft)
            with suppress(Overtaken):
                self._log.create(self._kind, draft.entry())
        raise StorageError("The game could not be opened. Try again.")

    def change(self, game_id: str, decide: Callable[[Draft[S]], None]) -> Snapshot[S]:
        for _ in range(MOST_TRIES):
            with suppress(Overtaken):
                return self._attempt(*self._lock(game_id), decide).result()
        raise StorageError("The game is too busy to take that. Try again.")

    async def change_on_loop(self, game_id: str, decide: Callable[[Draft[S]], None]) -> Snapshot[S]:
        """As `change`, for a `decide` that waits on nothing. It takes a thread only if it must."""
        open_ = self._open.get(game_id)
        if open_ and open_.snapshot and not open_.stale and open_.lock.acquire(blocking=False):
            open_.used = time.monotonic()
            with suppress(Overtaken):
                return await asyncio.wrap_future(self._attempt(open_, open_.snapshot, decide))
        return await asyncio.to_thread(self.change, game_id, decide)

    def _attempt(
        self, open_: _Open[S], before: Snapshot[S], decide: Callable[[Draft[S]], None]
    ) -> Future[Snapshot[S]]:
        """Entered with the game's lock, which is let go once the change is stored or refused."""
        draft, outcome = Draft(before, open_.obeyed), Future[Snapshot[S]]()
        outcome.set_running_or_notify_cancel()  # A caller who gives up cannot stop it halfway.

        def finish(error: Exception | None) -> None:
            after = Snapshot(draft.state, tuple(draft.keys))
            if error:
                open_.stale = open_.stale or isinstance(error, Overtaken)
            elif draft.events:
                self._take(open_, after, draft.events, elsewhere=False)
            open_.lock.release()
            outcome.set_exception(error) if error else outcome.set_result(after)

        try:
            decide(draft)
            if draft.events:
                self._log.append(before.state.id, before.state.version, draft.entry(), finish)
                return outcome
        except BaseException:
            open_.lock.release()
            raise
        finish(None)
        return outcome

    def refresh(self, game_id: str | None = None) -> None:
        """Read what other processes have added to one game in memory, or to all of them."""
        for each in [game_id] if game_id else list(self._open):
            if open_ := self._open.get(each):
                with open_.lock:
                    self._catch_up(each, open_)

    def forget_idle(self, seconds: float, *, but: Container[str] = ()) -> None:
        """Let go of the games that nobody has asked for. Each comes back when somebody does."""
        for game_id, open_ in list(self._open.items()):
            idle = time.monotonic() - open_.used >= seconds and game_id not in but
            if idle and open_.lock.acquire(blocking=False):
                self._open.pop(game_id, None)
                open_.lock.release()

    def _lock(self, game_id: str) -> tuple[_Open[S], Snapshot[S]]:
        """The game, up to date and with its lock taken."""
        while True:
            open_ = self._open.get(game_id) or self._open.setdefault(game_id, _Open())
            with ExitStack() as unless_found:
                unless_found.enter_context(open_.lock)
                if self._open.get(game_id) is not open_:
                    continue  # It was forgotten while we waited.
                open_.used = time.monotonic()
                if open_.stale:
                    self._catch_up(game_id, open_)
                if open_.snapshot is None:
                    del self._open[game_id]
                    raise NotFound("There is no such game.")
                unless_found.pop_all()
                return open_, open_.snapshot

    def _catch_up(self, game_id: str, open_: _Open[S]) -> None:
        state = open_.snapshot.state if open_.snapshot else None
        events = self._log.events(game_id, self._kind, state.version if state else 0)
        for event in events:
            state = state.after(event) if state else self._opened(event)
        if state and events:
            snapshot = Snapshot(state, self._log.keys(game_id))
            self._take(open_, snapshot, events, elsewhere=open_.snapshot is not None)
        # On a shared database, another process may write at any moment.
        open_.stale = self._log.is_shared or open_.snapshot is None

    def _take(
        self, open_: _Open[S], snapshot: Snapshot[S], events: list[Event], *, elsewhere: bool
    ) -> None:
        open_.snapshot = snapshot
        open_.obeyed.update(tuple(event["command"]) for event in events if "command" in event)
        self.on_change(snapshot, elsewhere)
