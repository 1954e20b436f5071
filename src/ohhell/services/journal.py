"""Games of one kind, each built up from its log. A change is checked, stored, then told."""

import asyncio
import threading
import time
from collections.abc import Callable, Container, Sequence
from concurrent.futures import Future
from contextlib import ExitStack, suppress
from typing import Generic

from ohhell.core.refusals import NotFound, StorageError
from ohhell.eventlog.draft import Draft, Snapshot
from ohhell.eventlog.events import E, Event, Kind, S
from ohhell.eventlog.log import Log, Overtaken
from ohhell.text.message import Message

MOST_TRIES = 50


class _Open(Generic[S]):
    """A game in memory, with the lock that makes its changes queue."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.snapshot: Snapshot[S] | None = None
        self.stale = True
        self.obeyed: set[tuple[int, str]] = set()
        self.used = time.monotonic()


class Journal(Generic[S, E]):
    def __init__(self, log: Log, kind: Kind[S, E]) -> None:
        self._log, self._kind = log, kind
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
        self, game_id: str, opening: Callable[[], Event], fill: Callable[[Draft[S, E]], None]
    ) -> S:
        """Open a game, or find the one that an earlier try with this id opened."""
        for _ in range(MOST_TRIES):
            with suppress(NotFound):
                return self.get(game_id)
            first = opening().stored()
            draft = Draft[S, E](Snapshot(self._kind.opened(first)))
            fill(draft)
            entry = draft.entry()
            with suppress(Overtaken):
                self._log.create(self._kind.name, entry._replace(events=[first, *entry.events]))
        raise StorageError(Message("not_opened", "The game could not be opened. Try again."))

    def change(self, game_id: str, decide: Callable[[Draft[S, E]], None]) -> Snapshot[S]:
        for _ in range(MOST_TRIES):
            with suppress(Overtaken):
                return self._attempt(*self._lock(game_id), decide).result()
        raise StorageError(
            Message("game_too_busy", "The game is too busy to take that. Try again.")
        )

    async def change_on_loop(
        self, game_id: str, decide: Callable[[Draft[S, E]], None]
    ) -> Snapshot[S]:
        """As `change`, for a `decide` that waits on nothing. It takes a thread only if it must."""
        open_ = self._open.get(game_id)
        if open_ and open_.snapshot and not open_.stale and open_.lock.acquire(blocking=False):
            open_.used = time.monotonic()
            with suppress(Overtaken):
                return await asyncio.wrap_future(self._attempt(open_, open_.snapshot, decide))
        return await asyncio.to_thread(self.change, game_id, decide)

    def _attempt(
        self, open_: _Open[S], before: Snapshot[S], decide: Callable[[Draft[S, E]], None]
    ) -> Future[Snapshot[S]]:
        """Entered with the game's lock, which is let go once the change is stored or refused."""
        draft: Draft[S, E] = Draft(before, open_.obeyed)
        outcome = Future[Snapshot[S]]()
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
                    raise NotFound(Message("no_such_game", "There is no such game."))
                unless_found.pop_all()
                return open_, open_.snapshot

    def _catch_up(self, game_id: str, open_: _Open[S]) -> None:
        state = open_.snapshot.state if open_.snapshot else None
        stored = self._log.events(game_id, self._kind.name, state.version if state else 0)
        if stored:
            if state is None:
                state, stored = self._kind.opened(stored[0]), stored[1:]
            events = self._kind.events(stored)
            for event in events:
                state = state.after(event)
            snapshot = Snapshot(state, self._log.keys(game_id))
            self._take(open_, snapshot, events, elsewhere=open_.snapshot is not None)
        # On a shared database, another process may write at any moment.
        open_.stale = self._log.is_shared or open_.snapshot is None

    def _take(
        self, open_: _Open[S], snapshot: Snapshot[S], events: Sequence[E], *, elsewhere: bool
    ) -> None:
        open_.snapshot = snapshot
        open_.obeyed.update(event.command for event in events if event.command)
        self.on_change(snapshot, elsewhere)
