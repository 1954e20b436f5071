"""Seasons, as they are kept."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass

import sqlalchemy as sa

from ohhell.storage.database import Database
from ohhell.storage.schema import seasons


@dataclass(frozen=True)
class Season:
    id: str
    name: str
    first_day: str
    last_day: str
    zone: str
    """Whose days those are, so that all readers see one champion. Empty for this computer's."""
    least_games: int
    ranked_by: str
    bots: bool
    """Whether games against bots count in its standings."""


class StoredSeasons:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> list[Season]:
        """Latest first."""
        with self._database.reading() as connection:
            return _read(connection)

    @contextmanager
    def changing(self) -> Iterator[dict[str, Season]]:
        """By id. Whatever the block changes is written."""
        with self._database.writing() as connection:
            if self._database.is_shared:
                connection.execute(sa.text("LOCK TABLE seasons IN EXCLUSIVE MODE"))
            before = _read(connection)
            yield (after := {each.id: each for each in before})
            for each in {*before} - {*after.values()}:
                connection.execute(seasons.delete().filter_by(id=each.id))
            for each in {*after.values()} - {*before}:
                connection.execute(seasons.insert(), asdict(each))


def _read(connection: sa.Connection) -> list[Season]:
    query = seasons.select().order_by(seasons.c.first_day.desc(), seasons.c.name)
    return [Season(**row) for row in connection.execute(query).mappings()]
