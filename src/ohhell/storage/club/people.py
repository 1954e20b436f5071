"""What the owner has said of who is who. Of most people, nothing needs saying."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, NamedTuple, Self

import sqlalchemy as sa

from ohhell.core.names import first_person, name_key
from ohhell.storage.database import Database
from ohhell.storage.headings import Heading, every_heading
from ohhell.storage.schema import names, people, seats

_LOCK = 8053


class Person(NamedTuple):
    first_name: str
    name: str | None = None
    """Once they have been renamed."""
    merged_into: str | None = None


class TakenFor(NamedTuple):
    name: str
    person: str


@dataclass
class Identities:
    people: dict[str, Person]
    names: dict[str, TakenFor]
    """By a name's key, who it stands for, where that is not the first to have had it."""
    seats: dict[tuple[str, str], str]
    """By a game's id and a name's key, who it stood for in that game."""

    @classmethod
    def read(cls, connection: sa.Connection) -> Self:
        return cls(
            {row[0]: Person(*row[1:]) for row in connection.execute(people.select())},
            {row[0]: TakenFor(*row[1:]) for row in connection.execute(names.select())},
            {(row[0], row[1]): row[2] for row in connection.execute(seats.select())},
        )

    def taken_for(self, name: str) -> str:
        """The person that this name is in a new game, merges aside."""
        said = self.names.get(name_key(name))
        return said.person if said else first_person(name)

    def seat(self, game_id: str, name: str, person: str) -> None:
        self.people.setdefault(person, Person(name))
        self.seats[game_id, name_key(name)] = person

    def _rows(self) -> dict[sa.Table, Mapping[tuple[str, ...], tuple[Any, ...]]]:
        return {
            people: {(key,): row for key, row in self.people.items()},
            names: {(key,): row for key, row in self.names.items()},
            seats: {key: (person,) for key, person in self.seats.items()},
        }


@contextmanager
def changing(connection: sa.Connection) -> Iterator[Identities]:
    """Within a transaction. Whatever the block changes is written."""
    if connection.dialect.name != "sqlite":  # Two merges at once could otherwise form a ring.
        connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_LOCK)))
    identities = Identities.read(connection)
    before = identities._rows()
    yield identities
    for table, rows in identities._rows().items():
        old, columns = before[table], table.c.keys()
        if gone := [key for key, row in old.items() if rows.get(key) != row]:
            this = (each == sa.bindparam(each.name) for each in table.primary_key)
            keys = [dict(zip(columns, key, strict=False)) for key in gone]
            connection.execute(table.delete().where(*this), keys)
        if new := [key + row for key, row in rows.items() if old.get(key) != row]:
            connection.execute(table.insert(), [dict(zip(columns, r, strict=True)) for r in new])


class StoredPeople:
    def __init__(self, database: Database) -> None:
        self._database = database

    def read(self) -> Identities:
        with self._database.snapshot() as connection:
            return Identities.read(connection)

    def games(self) -> list[Heading]:
        with self._database.reading() as connection:
            return every_heading(connection)

    @contextmanager
    def changing(self) -> Iterator[Identities]:
        with self._database.writing() as connection, changing(connection) as identities:
            yield identities
