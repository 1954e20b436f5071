"""Adding games to the archive, which may hold another version of any of them."""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from typing import Any

import sqlalchemy as sa

from ohhell.core.errors import InvalidRecord
from ohhell.core.record import Record
from ohhell.storage.schema import games, reviews
from ohhell.storage.stored_record import columns_for, sound_record, undecoded

BATCH = 500
_VERSION_MARK = "~"
_LONGEST_STEM = 55  # With the mark and eight digits, an id is as long as a record allows.


@dataclass
class Imported:
    added: int = 0
    """The games that are new, that came back from the deleted, or that replaced another version."""
    replaced: int = 0
    different: int = 0
    """The games that are not added, since the history keeps another version of them."""
    ids: dict[str | None, str] = field(default_factory=dict)
    """Where a game could not have its own id, the one that it has."""

    def as_stored(self, record: Record) -> Record:
        return replace(record, id=self.ids.get(record.id, record.id))


class Importing:
    """One import. Nothing is overwritten: a version that gives way joins the deleted games."""

    def __init__(self, connection: sa.Connection, now: str, *, replacing: bool, save: bool) -> None:
        self._connection, self._now = connection, now
        self._replacing, self._save = replacing, save
        self._outcome = Imported()
        self._versions = defaultdict(list)
        marked = sa.select(games.c.id).where(games.c.id.contains(_VERSION_MARK))
        for game_id in connection.scalars(marked):
            self._versions[game_id.rpartition(_VERSION_MARK)[0]].append(game_id)

    def add(self, records: Iterable[Record]) -> Imported:
        firsts: dict[str, Record] = {}
        for record in records:
            firsts.setdefault(record.id or "", record)
        numbered = enumerate(firsts.items())
        while batch := list(islice(numbered, BATCH)):
            held = self._rows([each for _, (game_id, _) in batch for each in self._ids(game_id)])
            rows = []
            for at, (game_id, record) in batch:
                versions = [held[each] for each in self._ids(game_id) if each in held]
                if row := self._place(record, versions, f"{self._now} {at:07}"):
                    rows.append(row)
            if rows:
                self._connection.execute(games.insert(), rows)
        return self._outcome

    def _ids(self, game_id: str) -> list[str]:
        return [game_id, *self._versions.get(game_id[:_LONGEST_STEM], ())]

    def _rows(self, ids: list[str]) -> dict[str, sa.Row[Any]]:
        query = sa.select(games.c.id, games.c.kind, games.c.date, games.c.added, games.c.deleted)
        query = query.add_columns(undecoded(self._connection, games.c.record)).where(
            games.c.id.in_(ids)
        )
        rows = self._connection.execute(query.with_for_update() if self._save else query)
        return {row.id: row for row in rows}

    def _place(
        self, record: Record, versions: list[sa.Row[Any]], added: str
    ) -> dict[str, Any] | None:
        """Settle one game among its versions, and give the row to insert if it needs one."""
        shown = [row for row in versions if not row.deleted]
        same = next((row for row in (*shown, *versions) if _holds(row, record)), None)
        if same and not same.deleted:
            self._outcome.ids[record.id] = same.id
            return None
        # A table has no record until its game is over, and cannot be set aside before then.
        if shown and not (self._replacing and all(row.text for row in shown)):
            self._outcome.different += 1
            return None
        self._outcome.added += 1
        self._outcome.replaced += bool(shown)
        if not self._save:
            return None
        for row in shown:
            self._change(row.id, {"deleted": True})
        if same:
            self._change(same.id, {"deleted": False})
            self._outcome.ids[record.id] = same.id
            return None
        columns = {"date": record.date or self._now} | columns_for(record)
        if own := next((row for row in versions if row.id == record.id), None):
            spare_id = f"{own.id[:_LONGEST_STEM]}{_VERSION_MARK}{secrets.token_hex(4)}"
            if self._moved(own, spare_id):
                self._change(own.id, columns | {"date": record.date or own.date, "deleted": False})
                return None
            self._outcome.ids[record.id] = spare_id
            record = replace(record, id=spare_id)
            columns |= columns_for(record)
        return {"id": record.id, "kind": "import", "added": added} | columns

    def _moved(self, row: sa.Row[Any], game_id: str) -> bool:
        """Keep a version as a deleted game under another id, unless a log ties it to its own."""
        if row.kind != "import" or not (record := _replayed(row)):
            return False
        copy = {"id": game_id, "kind": row.kind, "date": row.date, "added": row.added}
        copy |= columns_for(replace(record, id=game_id)) | {"deleted": True}
        self._connection.execute(games.insert(), copy)
        self._connection.execute(reviews.update().filter_by(game_id=row.id).values(game_id=game_id))
        return True

    def _change(self, game_id: str, columns: dict[str, Any]) -> None:
        self._connection.execute(games.update().filter_by(id=game_id).values(columns))


def _holds(row: sa.Row[Any], record: Record) -> bool:
    written = replace(record, id=row.id).to_dict()
    if row.text and sound_record(row.id, row.text) == written:
        return True
    stored = _replayed(row)  # An earlier release may have written the same game another way.
    return stored is not None and stored.to_dict() == written


def _replayed(row: sa.Row[Any]) -> Record | None:
    with suppress(InvalidRecord):
        return Record.from_dict(row.text and sound_record(row.id, row.text))
    return None
