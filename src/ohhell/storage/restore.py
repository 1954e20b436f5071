"""Merging a backup into a database that may be in use."""

import json
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from ohhell.core.refusals import StorageError
from ohhell.eventlog.log import Overtaken
from ohhell.storage.backup import insert_rows, opened_backup
from ohhell.storage.club.restore import restore_people
from ohhell.storage.database import Database
from ohhell.storage.notices import announce_change
from ohhell.storage.schema import (
    IS_UNFINISHED,
    events,
    games,
    house_rules,
    keys,
    owner_keys,
    reviews,
    seasons,
    settings,
)
from ohhell.storage.settings import SECRET
from ohhell.storage.stored_record import salvaged, sound_record
from ohhell.text.message import Message


class Restored(NamedTuple):
    games: int
    kept: int
    """The games that needed nothing."""


def restore(database: Database, path: Path) -> Restored:
    """Add what the backup has and the database lacks, all or nothing, and take nothing away.

    That is what makes it safe under a running server.
    """
    with tempfile.TemporaryDirectory() as folder, opened_backup(path, Path(folder)) as backup:
        try:
            with backup.reading() as source, database.writing() as target:
                _restore_settings(source, target)
                restored = kept = 0
                added = _game_ids(source) - _game_ids(target)
                # A query that is left half read keeps its file open.
                query = salvaged(source, games).execution_options(yield_per=100)
                with source.execute(query) as saved:
                    for game in saved:
                        if _restore_game(game, source, target):
                            restored += 1
                            announce_change(database, target, game.id)
                        else:
                            kept += 1
                _restore_reviews(source, target)
                restore_people(source, target, added)
                return Restored(restored, kept)
        except Overtaken:
            raise StorageError(
                Message("restore_overtaken", "A game changed during the restore. Run it again.")
            ) from None


def _game_ids(connection: sa.Connection) -> set[str]:
    return set(connection.scalars(sa.select(games.c.id)))


def _restore_settings(source: sa.Connection, target: sa.Connection) -> None:
    if target.scalar(sa.select(games.c.id).limit(1)) is None:
        # The old links to pads depend on the old secret, and nothing here depends on the new one.
        target.execute(settings.delete().filter_by(name=SECRET))
    for name, value in target.execute(settings.select()).all():
        if value == {}:  # Reading a setting is enough to give it an empty row.
            target.execute(settings.delete().filter_by(name=name))
    for table in (settings, house_rules, owner_keys, seasons):
        _restore_missing(table, source, target)


def _restore_reviews(source: sa.Connection, target: sa.Connection) -> None:
    """One that was only begun gives way to a finished one."""
    ids = sa.select(reviews.c.game_id)
    finished = set(source.scalars(ids.where(~IS_UNFINISHED)))
    for game_id in finished & set(target.scalars(ids.where(IS_UNFINISHED))):
        target.execute(reviews.delete().filter_by(game_id=game_id))
    _restore_missing(reviews, source, target)


def _restore_missing(table: sa.Table, source: sa.Connection, target: sa.Connection) -> None:
    (key,) = table.primary_key
    present = set(target.scalars(sa.select(key)))
    with source.execute(salvaged(source, table)) as saved:
        for rows in saved.mappings().partitions(100):
            insert_rows(target, table, [row for row in rows if row[key] not in present])


def _restore_game(game: Any, source: sa.Connection, target: sa.Connection) -> bool:
    this, row = games.c.id == game.id, game._asdict()
    present = target.execute(salvaged(target, games).where(this)).first()
    saved, begun = (_events_of(game.id, each) for each in (source, target))
    if present and (len(saved) <= len(begun) or saved[: len(begun)] != begun):
        mends: dict[str, Any] = {"deleted": False} if present.deleted and not game.deleted else {}
        differs = saved == begun and present.record != game.record
        if differs and _is_sound(game) and not _is_sound(present):
            mends |= {key: row[key] for key in ("record", "finished", "with_bots")}
        if mends:
            target.execute(games.update().where(this), mends)
        return bool(mends)
    if game.code and target.scalar(sa.select(games.c.id).filter_by(code=game.code).where(~this)):
        row["code"] = None
    target.execute(games.update().where(this) if present else games.insert(), row)
    target.execute(keys.delete().filter_by(game_id=game.id))
    saved_keys = source.execute(keys.select().filter_by(game_id=game.id)).mappings().all()
    insert_rows(target, events, saved[len(begun) :])
    insert_rows(target, keys, saved_keys)
    return True


def _events_of(game_id: str, connection: sa.Connection) -> Sequence[sa.RowMapping]:
    log = salvaged(connection, events).where(events.c.game_id == game_id)
    return connection.execute(log.order_by(events.c.number)).mappings().all()


def _is_sound(game: sa.Row[Any]) -> bool:
    return sound_record(game.id, json.dumps(game.record)) is not None
