"""One phone's games. A change is shown only once the browser has stored it."""

import asyncio
import pickle
import shutil
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib import invalidate_caches
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ohhell.bots.pace import to_a_time
from ohhell.core.errors import OhHellError
from ohhell.core.refusals import NotAllowed, NotFound, StorageError
from ohhell.eventlog.draft import Snapshot
from ohhell.formats.encoding import as_json, encoded
from ohhell.pocket.browser import Browser
from ohhell.pocket.movers import Movers
from ohhell.pocket.request import File
from ohhell.services.container import Services
from ohhell.services.journal import Journal
from ohhell.services.tables.turns import Turns
from ohhell.storage.database import Database
from ohhell.table.state import Table
from ohhell.text.languages import for_this_reader
from ohhell.text.message import Message

T = TypeVar("T")

EMPTY_DATABASE = Path(__file__).with_name("empty.sqlite3")
"""`ohhell site` puts it there."""
MOST_TRIES = 20
_NOT_SAVED = {
    "full": Message(
        "phone_full",
        "That was not saved, as this phone's storage is full. Free some, and try again.",
    ),
    "failed": Message(
        "phone_did_not_save", "That was not saved, as the browser refused. Try again."
    ),
}
_NOT_DOWNLOADED = Message(
    "not_downloaded",
    "That part of the app is not on this phone yet. Connect to the internet once, and try again.",
)


class Watcher(NamedTuple):
    journal: Callable[[Services], Journal[Any, Any]]
    game_id: str
    view_of: Callable[[Snapshot[Any]], object]


class _AtOnce(Executor):
    """A browser's Python has no threads."""

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        (done := Future[T]()).set_result(fn(*args, **kwargs))
        return done


class Phone:
    def __init__(self, browser: Browser, file: Path) -> None:
        self.browser, self.file = browser, file
        self.watchers: dict[int, Watcher] = {}
        self._lock = asyncio.Lock()
        self._changes: list[Snapshot[Any]] = []
        self._open = ExitStack()
        self._is_current = False

    @property
    def device(self) -> str:
        """The token that opens every seat."""
        return self.services.access.derived_token("pocket")

    async def do(self, work: Callable[[], T]) -> T:
        """Work on the database, one at a time. It is done again if another tab gets in first."""
        # A caller who is called off must not stop it between a change and its storing.
        return await asyncio.shield(self._in_turn(work))

    async def _in_turn(self, work: Callable[[], T]) -> T:
        async with self._lock:
            for _ in range(MOST_TRIES):
                await self._catch_up()
                try:
                    outcome: T | OhHellError = work()
                except OhHellError as refusal:
                    outcome = refusal
                saved, changes, self._changes = await self.browser.save(), self._changes, []
                if saved != "overtaken":
                    break
            if saved != "saved":
                raise StorageError(_NOT_SAVED.get(saved, _NOT_SAVED["failed"]))
            for snapshot in changes:
                self._spread(snapshot)
        if isinstance(outcome, OhHellError):
            raise outcome
        return outcome

    async def unpack(self, *packs: str) -> None:
        for pack in packs:
            if not await self.browser.unpack(pack):
                raise StorageError(_NOT_DOWNLOADED)
        invalidate_caches()

    async def think(self, job: Callable[[], T]) -> T:
        """What a job gives in the other worker, which has the engine."""
        if not (pickled := await self.browser.think(pickle.dumps(for_this_reader(job)))):
            raise StorageError(_NOT_DOWNLOADED)
        outcome: T | OhHellError = pickle.loads(pickled.to_bytes())
        if isinstance(outcome, OhHellError):
            raise outcome
        return outcome

    async def think_in_json(self, job: Callable[[], object], *, timed: bool = True) -> File:
        """As an answer, so that only text comes back. A `timed` search is fitted to this phone."""
        encoding = partial(as_json, job)
        return File(await self.think(partial(to_a_time, encoding) if timed else encoding), "")

    def watch(self, number: int, watcher: Watcher) -> None:
        self.watchers[number] = watcher
        self._notice(watcher.journal(self.services).in_memory(watcher.game_id))

    def stop_watching(self, number: int) -> None:
        if watcher := self.watchers.pop(number, None):
            self._notice(watcher.journal(self.services).in_memory(watcher.game_id))

    def reconnect(self) -> None:
        """The file has changed beneath the services, so nothing that they have read still holds."""
        self._open.close()
        self._is_current, self._changes = False, []
        if not self.file.stat().st_size:
            shutil.copyfile(EMPTY_DATABASE, self.file)
        database = Database(f"sqlite:///{self.file}", in_one_file=True)
        self.services = self._open.enter_context(closing(Services(Path(), database, _AtOnce())))
        self._turns = Turns(self.services.tables, Movers(self))
        self._open.callback(self._turns.stop)
        for journal in (self.services.tables.journal, self.services.pads.journal):
            journal.on_change = lambda snapshot, elsewhere: self._changes.append(snapshot)
        self._is_current = True
        for watcher in self.watchers.values():
            with suppress(NotFound):
                watcher.journal(self.services).snapshot(watcher.game_id)  # Which is then spread.

    async def _catch_up(self) -> None:
        if await self.browser.catch_up() or not self._is_current:
            try:
                self.reconnect()
            except ModuleNotFoundError:  # An earlier release stored it.
                await self.unpack("migrations")
                self.reconnect()

    def _spread(self, snapshot: Snapshot[Any]) -> None:
        for number, watcher in self.watchers.items():
            if watcher.game_id == snapshot.state.id:
                with suppress(NotAllowed):
                    self.browser.tell(number, encoded(watcher.view_of(snapshot)))
        self._notice(snapshot.state)

    def _notice(self, game: object) -> None:
        """A turn's time runs only while its table is on the screen."""
        if isinstance(game, Table):
            is_shown = any(each.game_id == game.id for each in self.watchers.values())
            self._turns.notice(game, elsewhere=False, timed=is_shown)
