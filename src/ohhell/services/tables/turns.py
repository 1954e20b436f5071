"""The turns that no person takes: a bot's, and one whose time has run out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Protocol

from ohhell.core.refusals import StorageError
from ohhell.services.tables.service import Tables
from ohhell.services.tables.viewing_time import ViewingTime
from ohhell.table.state import Table

RETRY_SECONDS = 1.0
TAKE_OVER_SECONDS = 2.0
"""How long the process that made a move has to answer it, before this one's bots step in."""

log = logging.getLogger(__name__)


class Movers(Protocol):
    """The way to take a turn without holding up the event loop."""

    async def move_bot(self, table_id: str, level: str) -> None: ...

    async def write(self, change: Callable[[], object]) -> None: ...


class Turns:
    def __init__(self, tables: Tables, movers: Movers) -> None:
        self._tables, self._movers = tables, movers
        self._loop = asyncio.get_running_loop()
        self._bots: dict[str, asyncio.Task[None]] = {}
        self._clocks: dict[str, dict[tuple[int, str, int], asyncio.Task[None]]] = {}
        self._viewing: dict[str, ViewingTime] = {}
        self._closed = False

    def notice(self, table: Table, elsewhere: bool, *, timed: bool = True) -> None:
        """Take note of a table's latest state. Unless it is `timed`, its clocks stop."""
        if table.waiting_bot and elsewhere:
            self._loop.call_later(TAKE_OVER_SECONDS, self._wake_bots, table.id, table.version)
        elif table.waiting_bot:
            self._wake_bots(table.id, table.version)
        self._set_clocks(table, table.options.timer if timed else 0)

    def stop(self) -> None:
        self._closed = True
        clocks = [task for tasks in self._clocks.values() for task in tasks.values()]
        for task in (*self._bots.values(), *clocks):
            task.cancel()

    def _wake_bots(self, table_id: str, version: int) -> None:
        table = self._tables.journal.in_memory(table_id)
        if table and table.version == version and table_id not in self._bots and not self._closed:
            self._bots[table_id] = asyncio.create_task(self._move_bots(table_id))

    async def _move_bots(self, table_id: str) -> None:
        try:
            while (table := self._tables.journal.in_memory(table_id)) and table.waiting_bot:
                await _insist(partial(self._movers.move_bot, table_id, table.waiting_bot[1]))
        finally:
            del self._bots[table_id]

    def _set_clocks(self, table: Table, seconds: int) -> None:
        turns = table.people_to_move.items() if seconds else ()
        viewing, now = self._viewing.pop(table.id, None) or ViewingTime(table), self._loop.time()
        if seconds and not (table.is_over or table.paused):
            viewing.follow(table, now)
            self._viewing[table.id] = viewing
        ticking, clocks = self._clocks.pop(table.id, {}), {}
        for member, turn in turns:
            clock, allowed = (member, turn, seconds), seconds + viewing.left(member, now)
            running = ticking.pop(clock, None)
            clocks[clock] = running or asyncio.create_task(
                self._run_out(table.id, member, turn, allowed)
            )
        for stopped in ticking.values():
            stopped.cancel()
        if clocks:
            self._clocks[table.id] = clocks

    async def _run_out(self, table_id: str, member: int, turn: str, seconds: float) -> None:
        await asyncio.sleep(seconds)
        time_out = partial(self._tables.time_out, table_id, member, turn)
        await _insist(partial(self._movers.write, time_out))


async def _insist(write: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await write()
        except StorageError as error:
            log.warning("A turn is waiting for the database: %s", error)
            await asyncio.sleep(RETRY_SECONDS)
