"""Joining a backup's people to a database's, so that no game changes hands."""

from collections.abc import Collection

import sqlalchemy as sa

from ohhell.core.names import name_key
from ohhell.storage.club.people import Identities, changing
from ohhell.storage.headings import every_heading
from ohhell.storage.schema import games


def restore_people(source: sa.Connection, target: sa.Connection, added: Collection[str]) -> None:
    """Where the two differ, the database's word stands. `added` are the games that it lacked."""
    saved = Identities.read(source)
    with changing(target) as joined:
        before = Identities({}, dict(joined.names), {})
        for person, row in saved.people.items():
            present = joined.people.setdefault(person, row)
            joined.people[person] = present._replace(name=present.name or row.name)
        joined.names = saved.names | joined.names
        joined.seats = saved.seats | joined.seats
        if saved.names == before.names:
            return
        # A name may now stand for somebody else than it did on the side that a game came from.
        in_backup = set(source.scalars(sa.select(games.c.id)))
        for game in every_heading(target):
            if game.id in in_backup and game.id not in added:
                continue
            side = saved if game.id in added else before
            for name, bot in zip(game.players, game.bots, strict=True):
                if bot or (key := name_key(name)) not in joined.names:
                    continue
                was = side.taken_for(name)
                if was != joined.taken_for(name) and (game.id, key) not in joined.seats:
                    joined.seat(game.id, name, was)
