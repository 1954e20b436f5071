"""Who has been heard from lately, in this process or another, and so who is away."""

import time
from collections.abc import Iterable

from ohhell.table.events import CameBack, Hosted, RosterEvent, WentAway
from ohhell.table.state import Table

AWAY_SECONDS = 8.0
HOST_AWAY_SECONDS = 45.0
"""Long enough that a host who glances at another app is still the host."""


class Presence:
    def __init__(self) -> None:
        self._heard: dict[tuple[str, int], float] = {}
        self._news: set[tuple[str, int]] = set()

    def hear(self, table_id: str, members: Iterable[int]) -> None:
        """They have just made a request here, or hold a socket."""
        heard = [(table_id, member) for member in members]
        self._news.update(heard)
        self.hear_of(heard)

    def hear_of(self, heard: Iterable[tuple[str, int]]) -> None:
        self._heard.update(dict.fromkeys(heard, time.monotonic()))

    def news(self) -> list[tuple[str, int]]:
        """Those heard here since the last call, for the other processes."""
        news, self._news = self._news, set()
        long_ago = time.monotonic() - HOST_AWAY_SECONDS
        for key, heard in list(self._heard.items()):
            if heard < long_ago:
                self._heard.pop(key, None)
        return list(news)

    def events_for(self, table: Table, watched_since: float) -> list[RosterEvent]:
        """What would bring the table in line. Silence counts only from when we began to listen."""
        now, events = time.monotonic(), list[RosterEvent]()
        heard = {m.id: self._heard.get((table.id, m.id), -1e9) for m in table.roster.everyone}
        for member in (each for each in table.roster.everyone if not each.bot and not each.gone):
            if member.away and now - heard[member.id] < AWAY_SECONDS / 2:
                events.append(CameBack(member.id))
            elif not member.away and now - max(heard[member.id], watched_since) > AWAY_SECONDS:
                events.append(WentAway(member.id))
        host = table.roster.host
        heirs = [each.id for each in table.roster.people if now - heard[each.id] < AWAY_SECONDS]
        if host and heirs and now - max(heard[host], watched_since) > HOST_AWAY_SECONDS:
            events.append(Hosted(heirs[0]))
        return [] if table.is_over else events
