"""Backups. One is an SQLite file with the same tables, whichever database it came from."""

import json
import shutil
import tempfile
from collections.abc import Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from ohhell.core.refusals import StorageError
from ohhell.eventlog.log import Overtaken
from ohhell.storage.database import Database
from ohhell.storage.notices import announce_change
from ohhell.storage.schema import (
    events,
    games,
    house_rules,
    keys,
    metadata,
    owner_keys,
    reviews,
    settings,
)
from ohhell.storage.settings import SECRET
from ohhell.storage.stored_record import salvaged, sound_record
from ohhell.text.message import Message

BATCH = 1000
SQLITE_HEADER = b"SQLite format 3\0"


class Restored(NamedTuple):
    games: int
    kept: int
    """The games that needed nothing."""


def back_up(database: Database, path: Path) -> int:
    """Copy the database as it is at one moment, while others go on writing. Counts the games."""
    if (
        database.engine.url.database
        and Path(database.engine.url.database).resolve() == path.resolve()
    ):
        raise StorageError(
            Message(
                "backup_onto_itself",
                "{path} is the database itself. Choose another name for the backup.",
                path=path,
            )
        )
    if _log_of(path).exists():  # SQLite would apply that log to the backup, and so damage it.
        raise StorageError(
            Message(
                "backup_onto_open_database",
                "{path} is a database that is in use, or was left by a crash. "
                "Choose another name for the backup.",
                path=path,
            )
        )
    try:
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".backup") as folder:
            draft = Path(folder, "backup")
            with closing(_sqlite(draft)) as copy, database.snapshot() as source:
                with copy.writing() as target:
                    for table in metadata.sorted_tables:
                        query = salvaged(source, table).execution_options(yield_per=BATCH)
                        with source.execute(query) as rows:
                            for batch in rows.mappings().partitions():
                                _insert(target, table, batch)
                count = source.scalar(sa.select(sa.func.count()).select_from(games))
            draft.chmod(0o600)  # It holds every hand.
            draft.replace(path)
    except OSError as error:
        raise StorageError(
            Message(
                "cannot_write", "Cannot write {path}: {reason}.", path=path, reason=error.strerror
            )
        ) from None
    return count or 0


def restore(database: Database, path: Path) -> Restored:
    """Add what the backup has and the database lacks, all or nothing, and take nothing away.

    That is what makes it safe under a running server.
    """
    with tempfile.TemporaryDirectory() as folder, _opened(path, Path(folder)) as backup:
        try:
            with backup.reading() as source, database.writing() as target:
                _restore_settings(source, target)
                restored = kept = 0
                # A query that is left half read keeps its file open.
                query = salvaged(source, games).execution_options(yield_per=100)
                with source.execute(query) as saved:
                    for game in saved:
                        if _restore_game(game, source, target):
                            restored += 1
                            announce_change(database, target, game.id)
                        else:
                            kept += 1
                _restore_missing(reviews, source, target)
                return Restored(restored, kept)
        except Overtaken:
            raise StorageError(
                Message("restore_overtaken", "A game changed during the restore. Run it again.")
            ) from None


def _sqlite(path: Path) -> Database:
    return Database(sa.URL.create("sqlite", database=str(path)))


def _log_of(path: Path) -> Path:
    """The write-ahead log, where a database that was not closed has its latest changes."""
    return Path(f"{path.resolve()}-wal")


def _copied(path: Path, folder: Path) -> Path:
    try:
        with path.open("rb") as file:
            if file.read(len(SQLITE_HEADER)) != SQLITE_HEADER:
                raise StorageError(
                    Message(
                        "not_a_backup",
                        "{path} is not a backup. Make one with: ohhell backup FILE",
                        path=path,
                    )
                )
        copy = shutil.copyfile(path, folder / "backup")
        with suppress(FileNotFoundError):
            shutil.copyfile(_log_of(path), _log_of(copy))
    except OSError as error:
        raise StorageError(
            Message(
                "cannot_read",
                "Cannot read {path}: {reason}.",
                path=error.filename or path,
                reason=error.strerror,
            )
        ) from None
    return copy


@contextmanager
def _opened(path: Path, folder: Path) -> Iterator[Database]:
    """A copy is opened, since bringing an older backup up to date changes it."""
    copy = _copied(path, folder)
    with ExitStack() as stack:  # Windows removes no file that is open.
        try:
            backup = stack.enter_context(closing(_sqlite(copy)))
            with backup.reading() as connection:
                is_ours = connection.scalar(settings.select().filter_by(name=SECRET))
                sound = connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        except StorageError as error:
            raise StorageError(
                Message(
                    "unusable_backup",
                    "{path} is no use as a backup. {cause}",
                    path=path,
                    cause=error.message,
                )
            ) from None
        if not (is_ours and sound):
            raise StorageError(
                Message(
                    "damaged_backup",
                    "{path} is damaged, or is not a backup of ohhell's. "
                    "If it was left by a crash, it needs {log} beside it.",
                    path=path,
                    log=_log_of(path).name,
                )
            )
        yield backup


def _restore_settings(source: sa.Connection, target: sa.Connection) -> None:
    if target.scalar(sa.select(games.c.id).limit(1)) is None:
        # The old links to pads depend on the old secret, and nothing here depends on the new one.
        target.execute(settings.delete().filter_by(name=SECRET))
    for name, value in target.execute(settings.select()).all():
        if value == {}:  # Reading a setting is enough to give it an empty row.
            target.execute(settings.delete().filter_by(name=name))
    for table in (settings, house_rules, owner_keys):
        _restore_missing(table, source, target)


def _restore_missing(table: sa.Table, source: sa.Connection, target: sa.Connection) -> None:
    (key,) = table.primary_key
    present = set(target.scalars(sa.select(key)))
    with source.execute(salvaged(source, table)) as saved:
        for rows in saved.mappings().partitions(100):
            _insert(target, table, [row for row in rows if row[key] not in present])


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
    _insert(target, events, saved[len(begun) :])
    _insert(target, keys, saved_keys)
    return True


def _events_of(game_id: str, connection: sa.Connection) -> Sequence[sa.RowMapping]:
    log = salvaged(connection, events).where(events.c.game_id == game_id)
    return connection.execute(log.order_by(events.c.number)).mappings().all()


def _is_sound(game: sa.Row[Any]) -> bool:
    return sound_record(game.id, json.dumps(game.record)) is not None


def _insert(target: sa.Connection, table: sa.Table, rows: Collection[Any]) -> None:
    if rows:
        target.execute(table.insert(), list(rows))
