"""Writing a backup, and opening one. Whatever its source, it is an SQLite file of our tables."""

import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from ohhell.core.refusals import StorageError
from ohhell.formats.files import cannot_read, cannot_write
from ohhell.storage.database import Database
from ohhell.storage.schema import games, metadata, settings
from ohhell.storage.settings import SECRET
from ohhell.storage.stored_record import salvaged
from ohhell.text.message import Message

BATCH = 1000
SQLITE_HEADER = b"SQLite format 3\0"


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
                                insert_rows(target, table, batch)
                count = source.scalar(sa.select(sa.func.count()).select_from(games))
            draft.chmod(0o600)  # It holds every hand.
            draft.replace(path)
    except OSError as error:
        raise StorageError(cannot_write(path, error)) from None
    return count or 0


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
        raise StorageError(cannot_read(error.filename or path, error)) from None
    return copy


@contextmanager
def opened_backup(path: Path, folder: Path) -> Iterator[Database]:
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


def insert_rows(target: sa.Connection, table: sa.Table, rows: Collection[Any]) -> None:
    if rows:
        target.execute(table.insert(), list(rows))
