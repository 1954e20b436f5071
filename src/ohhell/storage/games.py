"""Games as append-only logs of events, and the keys that open their seats."""

from collections import deque
from collections.abc import Collection, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from typing import Any, NamedTuple

import sqlalchemy as sa

from ohhell.core.refusals import StorageError
from ohhell.eventlog.events import StoredEvent
from ohhell.eventlog.keys import Key
from ohhell.eventlog.log import Entry, Told
from ohhell.storage.database import Database
from ohhell.storage.notices import announce_change
from ohhell.storage.schema import OCCASION, events, games, keys
from ohhell.storage.stored_record import columns_for

MOST_TO_RESUME = 12


class _Appending(NamedTuple):
    game_id: str
    after: int
    entry: Entry
    then: Told


class GameLog:
    def __init__(self, database: Database, writer: Executor | None = None) -> None:
        self._database = database
        self.is_shared = database.is_shared
        self._waiting: deque[_Appending] = deque()
        self._writer = writer or ThreadPoolExecutor(1, "log")

    def create(self, kind: str, entry: Entry) -> None:
        """Begin a log. An imported game has a row already, which is taken over."""
        first = entry.events[0]
        game_id, date = first["id"], first["date"]
        with self._database.writing() as connection:
            imported = games.update().filter_by(id=game_id, kind="import").values(kind=kind)
            if not connection.execute(imported).rowcount:
                row = {"id": game_id, "kind": kind, "code": first.get("code")}
                connection.execute(games.insert(), row | {"date": date, "added": date})
            _add(connection, [_Appending(game_id, 0, entry, lambda _: None)])

    def append(self, game_id: str, after: int, entry: Entry, then: Told) -> None:
        """One thread writes for all who are waiting, so that they share one sync."""
        self._waiting.append(_Appending(game_id, after, entry, then))
        self._writer.submit(self._write_waiting)

    def close(self) -> None:
        self._writer.shutdown()

    def _write_waiting(self) -> None:
        if batch := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            # Always in one order, so that two processes cannot deadlock.
            self._write(sorted(batch, key=lambda each: each.game_id))

    def _write(self, batch: list[_Appending]) -> None:
        failure = None
        try:
            with self._database.writing() as connection:
                _add(connection, batch)
                for each in batch:
                    announce_change(self._database, connection, each.game_id)
        except Exception as error:
            failure = error
        for each in batch:
            if failure and len(batch) > 1 and not isinstance(failure, StorageError):
                self._write([each])
            else:
                each.then(failure)

    def events(self, game_id: str, kind: str, after: int = 0) -> list[StoredEvent]:
        query = (
            sa.select(events.c.body).join(games).where(games.c.id == game_id, games.c.kind == kind)
        )
        return self._all(query.where(events.c.number > after).order_by(events.c.number))

    def with_code(self, code: str) -> str | None:
        return next(iter(self._all(sa.select(games.c.id).filter_by(code=code))), None)

    def keys(self, game_id: str) -> tuple[Key, ...]:
        query = sa.select(keys.c.digest, keys.c.member).filter_by(game_id=game_id)
        with self._database.reading() as connection:
            return tuple(Key(*row) for row in connection.execute(query))

    def has_key(self, digest: str) -> bool:
        return bool(self._all(games_opened_by(digest).limit(1)))

    def opened_by(self, digest: str) -> list[str]:
        return self._all(games_opened_by(digest).distinct())

    def unfinished(self, kind: str, digest: str) -> list[str]:
        return self._all(_latest(kind, digest).where(~games.c.finished))

    def latest(self, kind: str, digest: str) -> list[str]:
        """Newest first, finished or not."""
        return self._all(_latest(kind, digest))

    def occasions(self, kind: str, digest: str) -> list[tuple[str, bool, Any]]:
        """Of each game with set cards that the key opens: its id, whether it is over, and why."""
        query = sa.select(games.c.id, games.c.finished, OCCASION).join(events).filter_by(number=1)
        query = query.where(games.c.id.in_(games_opened_by(digest)), games.c.kind == "table")
        query = query.where(OCCASION["kind"].as_string() == kind)
        with self._database.reading() as connection:
            return [(game_id, over, why) for game_id, over, why in connection.execute(query)]

    def every_unfinished(self, kind: str) -> list[str]:
        return self._all(sa.select(games.c.id).filter_by(kind=kind, finished=False))

    def add_keys(self, game_id: str, new: Collection[Key]) -> None:
        """With no event, so that the log stays the same as its copies elsewhere."""
        rows = [{"game_id": game_id, **key._asdict()} for key in {*new} - {*self.keys(game_id)}]
        with self._database.writing() as connection:
            for row in rows:
                connection.execute(keys.insert(), row)

    def _all(self, query: sa.Select[Any]) -> list[Any]:
        with self._database.reading() as connection:
            return list(connection.scalars(query))


def games_opened_by(digest: str) -> sa.Select[Any]:
    return sa.select(keys.c.game_id).filter_by(digest=digest)


def _latest(kind: str, digest: str) -> sa.Select[Any]:
    query = sa.select(games.c.id).filter_by(kind=kind, deleted=False)
    query = query.where(games.c.id.in_(games_opened_by(digest)))
    return query.order_by(games.c.date.desc()).limit(MOST_TO_RESUME)


_ADD_EVENTS = events.insert()


def _add(connection: sa.Connection, batch: Sequence[_Appending]) -> None:
    rows = [
        {"game_id": game_id, "number": number, "body": body}
        for game_id, after, entry, _ in batch
        for number, body in enumerate(entry.events, after + 1)
    ]
    connection.execute(_ADD_EVENTS, rows)
    for game_id, _, entry, _ in batch:
        for key in entry.old_keys:
            connection.execute(keys.delete().filter_by(game_id=game_id, **key._asdict()))
        for key in entry.new_keys:
            connection.execute(keys.insert(), {"game_id": game_id, **key._asdict()})
        if entry.record or entry.finished:
            columns = columns_for(entry.record) if entry.record else {"finished": True}
            connection.execute(games.update().filter_by(id=game_id).values(columns))
