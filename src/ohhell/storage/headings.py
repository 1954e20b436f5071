"""The top of each game's record: enough to pick games out, at a fraction of the cost of all."""

from collections.abc import Iterator
from datetime import datetime
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec
import sqlalchemy as sa

from ohhell.core.names import stored_names
from ohhell.storage.kinds import KIND_OF_GAME
from ohhell.storage.schema import games
from ohhell.storage.stored_record import Damaged, undecoded


class Heading(NamedTuple):
    id: str
    kind: str
    deleted: bool
    date: str | None
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    rules: bytes
    """JSON. Few games differ in it, so it is read once for all that share it."""


class _Top(msgspec.Struct):
    players: tuple[str, ...]
    bots: tuple[str | None, ...]
    rules: msgspec.Raw
    date: str | None = None


_read_top = msgspec.json.Decoder(_Top).decode
_stored_names = lru_cache(1000)(stored_names)


def headings(connection: sa.Connection, ids: sa.Select[Any]) -> Iterator[Heading | Damaged]:
    """Of the games that a query for their ids finds."""
    query = ids.add_columns(KIND_OF_GAME, games.c.deleted, undecoded(connection, games.c.record))
    with connection.execute(query.execution_options(yield_per=100)) as rows:
        for game_id, kind, deleted, text in rows:
            yield _heading(game_id, kind, deleted, text) or Damaged(game_id)


def every_heading(connection: sa.Connection) -> list[Heading]:
    """Oldest first, with the deleted games and without the damaged ones."""
    ids = sa.select(games.c.id).where(games.c.record.is_not(None))
    found = headings(connection, ids.order_by(games.c.date, games.c.added))
    return [each._replace(rules=b"") for each in found if isinstance(each, Heading)]


def _heading(game_id: str, kind: str, deleted: bool, text: str | bytes) -> Heading | None:
    try:
        top = _read_top(text)
        players = _stored_names(top.players)
        if top.date is not None:
            datetime.fromisoformat(top.date)
    except (ValueError, RecursionError, msgspec.DecodeError):
        return None
    if len(top.bots) != len(players):
        return None
    return Heading(game_id, kind, deleted, top.date, players, top.bots, bytes(top.rules))
