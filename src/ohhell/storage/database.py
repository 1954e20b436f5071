"""Opening the database, bringing it up to date, and transactions on it."""

import secrets
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.exc import ArgumentError, DBAPIError, IntegrityError, TimeoutError

from ohhell.core.refusals import StorageError
from ohhell.eventlog.log import Overtaken
from ohhell.text.message import Message, verbatim

FILE_NAME = "ohhell.sqlite3"
MIGRATIONS = Path(__file__).with_name("migrations")
MIGRATION_LOCK = 8052
SQLITE_PRAGMAS = (
    "synchronous = FULL",
    "fullfsync = ON",  # On macOS, a plain sync gets no further than the drive's own cache.
    "foreign_keys = ON",
    "busy_timeout = 10000",
)
# A database that has gone silent is given up on in seconds, so that a move is refused in time.
POSTGRESQL_OPTIONS = {
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "2",
    "keepalives_count": "2",
    "tcp_user_timeout": "10000",
}


class Database:
    def __init__(self, url: str | sa.URL, *, in_one_file: bool = False) -> None:
        """`in_one_file` keeps no write-ahead log, so that between transactions the file is all."""
        self.engine, self._in_one_file = _engine(url), in_one_file
        self.is_sqlite = self.engine.dialect.name == "sqlite"
        self.is_shared = not self.is_sqlite
        """Whether other server processes may be writing to the same games."""
        self.signature = secrets.token_hex(8)
        # SQLite makes a second writer sleep and poll. Queueing them here is quicker.
        self._writer: AbstractContextManager[Any] = (
            threading.Lock() if self.is_sqlite else nullcontext()
        )
        if self.is_sqlite:
            sa.event.listen(self.engine, "connect", _set_up_sqlite)
        try:
            self._upgrade()
        except BaseException:
            self.close()  # Windows removes no file that is open.
            raise

    @classmethod
    def in_folder(cls, folder: Path) -> "Database":
        try:
            folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        except OSError as error:
            raise StorageError(
                Message(
                    "unusable_data_folder",
                    "Cannot keep games in {folder}: {reason}. Choose a folder with --data.",
                    folder=folder,
                    reason=error.strerror,
                )
            ) from None
        return cls(sa.URL.create("sqlite", database=str(folder / FILE_NAME)))

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (DBAPIError, TimeoutError) as error:
            raise StorageError(
                Message(
                    "database_unreadable",
                    "The saved games cannot be read: {reason}.",
                    reason=_reason(error),
                )
            ) from None

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Every query in the block sees the same moment."""
        with self.reading() as connection:
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN")
            else:
                connection.execution_options(isolation_level="REPEATABLE READ")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """One transaction, which is on the disk by the time that the block is left."""
        try:
            with self._writer, self.engine.begin() as connection:
                if self.is_sqlite:
                    connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        except IntegrityError:
            raise Overtaken from None
        except (DBAPIError, TimeoutError) as error:
            raise StorageError(
                Message("not_saved", "That could not be saved: {reason}.", reason=_reason(error))
            ) from None

    def close(self) -> None:
        self.engine.dispose()

    def _upgrade(self) -> None:
        known = sorted(file.name[:4] for file in MIGRATIONS.glob("versions/*.py"))
        with self.reading() as connection:
            found = None
            if sa.inspect(connection).has_table("alembic_version"):
                found = connection.scalar(sa.text("SELECT version_num FROM alembic_version"))
            if found is not None and found not in known:
                raise StorageError(
                    Message(
                        "newer_database",
                        "These games were saved by a newer release. Upgrade ohhell.",
                    )
                )
            if self.is_sqlite and not self._in_one_file:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
        if found != known[-1]:
            self._migrate()

    def _migrate(self) -> None:
        # Most starts have nothing to migrate, and need not load Alembic.
        from alembic import command
        from alembic.config import Config

        config = Config()
        config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
        with self.writing() as connection:
            if self.is_shared:  # Several processes may be starting at once.
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


def _engine(address: str | sa.URL) -> sa.Engine:
    try:
        url = sa.make_url(address)
        if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
            return sa.create_engine(url, hide_parameters=True, max_overflow=-1)
        if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
            url = url.set(
                drivername="postgresql+psycopg", query=POSTGRESQL_OPTIONS | dict(url.query)
            )
            return sa.create_engine(
                url, hide_parameters=True, pool_size=10, pool_timeout=5, pool_pre_ping=True
            )
    except (ArgumentError, ValueError):
        pass
    raise StorageError(
        Message(
            "bad_database_url",
            "The database URL must look like "
            "sqlite:///games.sqlite3 or postgresql://user@host/name.",
        )
    )


def _set_up_sqlite(connection: Any, _record: object) -> None:
    # `writing` begins transactions itself: the driver would leave migrations outside them.
    connection.isolation_level = None
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _reason(error: DBAPIError | TimeoutError) -> Message:
    if isinstance(error, TimeoutError):
        return Message("database_busy", "the database is too busy")
    return verbatim(str(error.orig).strip().partition("\n")[0].rstrip("."))
