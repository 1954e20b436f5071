"""The daily deal, for one device: its tries, its calendar and its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial
from typing import NamedTuple

import msgspec

from ohhell.core.refusals import Conflict
from ohhell.eventlog.keys import digest
from ohhell.same_cards.comparing import Comparison
from ohhell.same_cards.daily import LEVEL, PLAYERS, daily_game
from ohhell.same_cards.daily_result import daily_result
from ohhell.same_cards.set_game import BOTS_VERSION
from ohhell.services.access import Access
from ohhell.services.tables.service import Tables
from ohhell.storage.games import GameLog
from ohhell.table import events
from ohhell.table.set_tables import against_bots
from ohhell.table.state import Table
from ohhell.text.message import Message


@dataclass(frozen=True)
class FirstTry:
    day: str
    table: str
    finished: bool


@dataclass(frozen=True)
class DailyCalendar:
    days: Sequence[FirstTry]
    run: int
    """Days in a row that have been played, up to today or, while today's waits, yesterday."""


class _Try(NamedTuple):
    table: str
    finished: bool
    daily: events.Daily


class Daily:
    def __init__(self, tables: Tables, log: GameLog, access: Access) -> None:
        self._tables, self._log, self._access = tables, log, access

    def play(
        self, day: date, name: str, device: str, *, level: str = LEVEL, practice: bool = False
    ) -> Table:
        """A try that is under way, or else a new one. The day's first counts, unless `practice`."""
        tries = [each for each in self._tries(device) if each.daily.day == day.isoformat()]
        for each in tries:
            if not each.finished and each.daily.level == level:
                return self._tables.get(each.table)
        counts = not (tries or practice) and level == LEVEL
        secret = self._access.derived_token("daily", device, day, len(tries))
        occasion = events.Daily(day.isoformat(), counts, level, BOTS_VERSION)
        seat = against_bots(name, device, [level] * (PLAYERS - 1))
        return self._tables.create_set(secret, daily_game(day), occasion, seat)

    def calendar(self, device: str | None, today: date) -> DailyCalendar:
        found = self._tries(device) if device else []
        tries = [
            FirstTry(each.daily.day, each.table, each.finished)
            for each in found
            if each.daily.counts
        ]
        played = {date.fromisoformat(each.day) for each in tries if each.finished}
        waits, run = today not in played, 0
        while run + waits < today.toordinal() and today - timedelta(run + waits) in played:
            run += 1
        return DailyCalendar(tries, run)

    def _tries(self, device: str) -> list[_Try]:
        tries = (
            _Try(table, finished, msgspec.convert(occasion, events.Daily))
            for table, finished, occasion in self._log.occasions("daily", digest(device))
        )
        return sorted(tries, key=lambda each: each.daily.day)


def result_job(table: Table) -> Callable[[], Comparison]:
    """It needs the engine. A game that is under way is refused, since it would give hints."""
    if not (isinstance(table.occasion, events.Daily) and table.is_over):
        raise Conflict(Message("no_daily_result", "That is not a daily deal that is over."))
    daily, day = table.occasion, date.fromisoformat(table.occasion.day)
    return partial(
        daily_result, day, table.started, daily.level, daily.version, counts=daily.counts
    )
