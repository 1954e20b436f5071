"""Where the pocket's bots think: the quick ones here, and the engine in the other worker."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from ohhell.bots import DEFAULT_LEVEL, NEED_THE_ENGINE
from ohhell.bots.pace import to_a_time
from ohhell.core.play.tabletop import Move
from ohhell.core.refusals import StorageError
from ohhell.services.tables.bot_seats import bot_move, think_here
from ohhell.table.state import Table

if TYPE_CHECKING:
    from ohhell.pocket.phone import Phone


class Movers:
    def __init__(self, phone: Phone) -> None:
        self._phone = phone

    async def move_bot(self, table_id: str, level: str) -> None:
        phone = self._phone
        table = await phone.do(lambda: phone.services.tables.get(table_id))
        if table.waiting_bot:
            move = await self._think(table, *table.waiting_bot)
            await phone.do(lambda: phone.services.tables.make_bots_move(table, move))

    async def write(self, change: Callable[[], object]) -> None:
        await self._phone.do(change)

    async def _think(self, table: Table, seat: int, level: str) -> Move:
        """`steady` stands in until the engine has loaded, unless the game is to be repeated."""
        position, seed = table.position_for_bot(seat), table.seed
        if level not in NEED_THE_ENGINE or len(position.legal) == 1:
            return bot_move(level, position, seed)
        thought = partial(think_here, level, position, seed)
        if seed is not None:
            return await self._phone.think(thought)
        if self._phone.browser.engine_is_ready():
            with suppress(StorageError):
                return await self._phone.think(partial(to_a_time, thought))
        return bot_move(DEFAULT_LEVEL, position, seed)
