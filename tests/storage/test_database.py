import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from ohhell.core.refusals import StorageError
from ohhell.services.container import Services
from ohhell.storage.database import FILE_NAME, Database
from ohhell.storage.schema import metadata
from tests.support import SAMPLES


def test_the_migrations_give_the_schema_and_every_commit_is_synced(tmp_path):
    with closing(Database.in_folder(tmp_path)) as database, database.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
        assert connection.exec_driver_sql("PRAGMA fullfsync").scalar() == 1  # For macOS.


def test_a_database_of_format_1_still_opens_whole(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "database-format-1.sql").read_text())
    with closing(Services(tmp_path)) as services:
        (table,) = services.tables.unfinished("the sample's device")
        assert (table.names, len(table.game.finished)) == (["Ann", "Robin", "Wren"], 1)
        assert services.house_rules.all()["Cabin"].top == 7
        assert services.history.statistics().players == []


def test_a_database_from_a_newer_release_is_refused_untouched(tmp_path):
    Database.in_folder(tmp_path).close()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection, connection:
        connection.execute("UPDATE alembic_version SET version_num = '9999'")
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match="newer release"):
        Database.in_folder(tmp_path)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_file_that_is_no_database_is_refused(tmp_path):
    (tmp_path / FILE_NAME).write_text("shopping list\n" * 100)
    with pytest.raises(StorageError, match="not a database"):
        Database.in_folder(tmp_path)


def test_a_database_of_format_2_still_opens_whole(tmp_path):
    """The sample has every kind of event that a table or a pad stores."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as connection:
        connection.executescript((SAMPLES / "database-format-2.sql").read_text(encoding="utf-8"))
    with closing(Services(tmp_path)) as services:
        table, pad = services.history.stored()
        replayed = services.tables.get(table["id"]).record().to_dict()
        # The log has always known these, though the record stored beside it does not say so.
        assert replayed["rounds"][1].pop("stand_in_moves") == [0, 5, 11]
        assert replayed == table
        assert services.pads.journal.get(pad["id"]).for_history().to_dict() == pad
        assert table["players"] == ["Ben", "Ann", "Cy", "Robin", "Di"]
        assert services.reviews.kept(table["id"])["decisions"]
        assert services.limits.per_minute["tables"] == 99
