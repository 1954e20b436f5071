"""The daily deal, for one device: its tries, its calendar and its results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from ohhell.core.refusals import Conflict
from ohhell.eventlog.keys import digest
from ohhell.same_cards.daily import LEVEL, PLAYERS, daily_game
from ohhell.same_cards.daily_result import DailyResult, daily_result
from ohhell.same_cards.set_game import BOTS_VERSION
from ohhell.services.access import Access
from ohhell.services.tables.service import Tables
from ohhell.storage.games import GameLog
from ohhell.table import events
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


class Daily:
    def __init__(self, tables: Tables, log: GameLog, access: Access) -> None:
        self._tables, self._log, self._access = tables, log, access

    def play(
        self, day: date, name: str, device: str, *, level: str = LEVEL, retry_key: str | None = None
    ) -> Table:
        """The first try, until that is over. After it, or against other bots, a new one."""
        tries = (each for each in self._first_tries(device) if each.day == day.isoformat())
        first = next(tries, None)
        if first and not first.finished and level == LEVEL:
            return self._tables.get(first.table)
        counts = not first and level == LEVEL
        secret = self._access.token_for("first" if counts else retry_key, "daily", device, day)
        occasion = events.Daily(day.isoformat(), counts, BOTS_VERSION)
        bots = [level] * (PLAYERS - 1)
        return self._tables.create_set(secret, name, device, daily_game(day), bots, occasion)

    def calendar(self, device: str | None, today: date) -> DailyCalendar:
        tries = self._first_tries(device) if device else []
        played = {date.fromisoformat(each.day) for each in tries if each.finished}
        waits, run = today not in played, 0
        while run + waits < today.toordinal() and today - timedelta(run + waits) in played:
            run += 1
        return DailyCalendar(tries, run)

    def _first_tries(self, device: str) -> list[FirstTry]:
        found = self._log.occasions(digest(device))
        tries = (
            FirstTry(occasion["day"], table, finished)
            for table, finished, occasion in found
            if occasion["kind"] == "daily" and occasion["counts"]
        )
        return sorted(tries, key=lambda each: each.day)


def result_job(table: Table) -> Callable[[], DailyResult]:
    """It needs the engine. A game that is under way is refused, since it would give hints."""
    if not (table.occasion and table.is_over):
        raise Conflict(Message("no_daily_result", "That is not a daily deal that is over."))
    daily, level = table.occasion, table.roster.players[-1].bot or LEVEL
    day = date.fromisoformat(daily.day)
    return partial(daily_result, day, table.started, level, daily.bots, counts=daily.counts)
