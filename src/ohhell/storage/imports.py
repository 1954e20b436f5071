"""Adding games to the archive, which may hold another version of any of them."""

import json
import secrets
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Literal

import sqlalchemy as sa

from ohhell.core.record import Record
from ohhell.eventlog.log import Overtaken
from ohhell.storage.schema import games, reviews
from ohhell.storage.stored_record import (
    columns_for,
    in_batches,
    replayed_record,
    sound_record,
    undecoded,
)
from ohhell.storage.undoing import PastImport, keep_imports, past_imports

Row = sa.Row[Any]
Columns = dict[str, Any]
ImportStanding = Literal["new", "changed", "same", "different"]
"""A game that is changed takes the place of its stored version, and a different one does not."""

_VERSION_MARK = "~"
_LONGEST_STEM = 55  # With the mark and eight digits, an id is as long as a record allows.
_GAMES = sa.table(games.name, *(sa.column(each.name) for each in games.c))
"""The same table with no types, so that it takes a record that is encoded already."""


@dataclass
class ImportOutcome:
    added: int = 0
    """The games that are new, that came back from the deleted, or that replaced another version."""
    replaced: int = 0
    different: int = 0
    """The games that are not added, since the history keeps another version of them."""
    records: list[Record] = field(default_factory=list)
    """All that were given, each with the id that it has in the history."""
    standings: list[ImportStanding] = field(default_factory=list)


class ImportPlan:
    """What an import will write, worked out first since every move waits while it is written.

    Nothing is lost: a version that gives way joins the deleted games.
    """

    def __init__(
        self,
        connection: sa.Connection,
        records: Sequence[Record],
        about: PastImport,
        *,
        replacing: bool,
        updates: Collection[str],
    ) -> None:
        """The `updates` take the place of an imported version even when not `replacing`."""
        self.outcome, self._replacing, self._updates = ImportOutcome(), replacing, updates
        self._done, self._now = PastImport(about.name, about.when, about.id), about.when
        self._stored_ids: dict[str | None, str] = {}
        self._new_rows: list[tuple[Columns, Record]] = []
        self._moves: list[Columns] = []
        self._flags: list[Columns] = []
        self._rewrites: list[tuple[Columns, Record]] = []
        firsts: dict[str, Record] = {}
        for record in records:
            firsts.setdefault(record.id or "", record)
        ids = _with_versions(connection, firsts)
        self._seen = _rows(connection, [each for family in ids.values() for each in family])
        standings = {}
        for at, (game_id, record) in enumerate(firsts.items()):
            versions = [self._seen[each] for each in ids[game_id] if each in self._seen]
            standings[game_id] = self._place(record, versions, added=f"{self._now} {at:07}")
        for record in records:
            self.outcome.standings.append(standings.pop(record.id or "", "same"))
            stored_id = self._stored_ids.get(record.id, record.id)
            self.outcome.records.append(
                record if stored_id == record.id else replace(record, id=stored_id)
            )

    def writer(self) -> Callable[[sa.Connection], None]:
        """Encoding the records is most of the work, which a preview can do without."""
        return partial(self._write, _encoded(self._new_rows), _encoded(self._rewrites))

    def _write(
        self, new_rows: list[Columns], rewrites: list[Columns], connection: sa.Connection
    ) -> None:
        touched = [each["game"] for each in self._flags + rewrites]
        if any(row != self._seen[row.id] for row in _rows(connection, touched, lock=True).values()):
            raise Overtaken
        game = sa.bindparam("game", type_=sa.String)
        for statement, rows in (
            (_GAMES.insert(), new_rows),
            (reviews.update().where(reviews.c.game_id == game), self._moves),
            (games.update().where(games.c.id == game), self._flags),
            (_GAMES.update().where(_GAMES.c.id == game), rewrites),
        ):
            if rows:
                connection.execute(statement, rows)
        self._done.shown += (each["id"] for each in new_rows if not each["deleted"])
        for each in (each for each in self._flags if each["game"] not in self._done.rewritten):
            (self._done.hidden if each["deleted"] else self._done.shown).append(each["game"])
        keep_imports(connection, [*past_imports(connection), self._done])

    def _place(self, record: Record, versions: list[Row], added: str) -> ImportStanding:
        shown = [row for row in versions if not row.deleted]
        updating = record.id in self._updates and all(row.kind == "import" for row in shown)
        # An update keeps the game's id, so it does not bring back a version that has another.
        rivals = shown if updating else (*shown, *versions)
        same = next((row for row in rivals if _holds(row, record)), None)
        if same:
            self._stored_ids[record.id] = same.id
        if same in shown:
            return "same"
        # A table has no record until its game is over, and cannot be set aside before then.
        may_replace = self._replacing and all(row.text is not None for row in shown)
        if shown and not (may_replace or updating):
            self.outcome.different += 1
            return "different"
        self.outcome.added += 1
        self.outcome.replaced += bool(shown)
        self._flags += ({"game": row.id, "deleted": True} for row in shown)
        if same:
            self._flags.append({"game": same.id, "deleted": False})
        elif own := next((row for row in versions if row.id == record.id), None):
            self._supersede(own, record, added)
        else:
            self._insert(record, record.date or self._now, added)
        return "changed" if shown else "new"

    def _supersede(self, old: Row, record: Record, added: str) -> None:
        """The old version gives up its id, unless a pad's log or damage ties it there."""
        spare_id = f"{old.id[:_LONGEST_STEM]}{_VERSION_MARK}{secrets.token_hex(4)}"
        date = record.date or old.date
        if old.kind == "import" and (kept := replayed_record(old.id, old.text)):
            self._insert(replace(kept, id=spare_id), old.date, old.added, deleted=True)
            self._done.rewritten[old.id] = spare_id
            self._done.shown += [old.id] * old.deleted
            self._moves.append({"game": old.id, "game_id": spare_id})
            self._rewrites.append(({"game": old.id, "date": date, "deleted": False}, record))
        else:
            self._stored_ids[record.id] = spare_id
            self._insert(replace(record, id=spare_id), date, added)

    def _insert(self, record: Record, date: str, added: str, *, deleted: bool = False) -> None:
        row = {"id": record.id, "kind": "import", "date": date, "added": added, "deleted": deleted}
        self._new_rows.append((row, record))


def _encoded(rows: list[tuple[Columns, Record]]) -> list[Columns]:
    whole = (row | columns_for(record) for row, record in rows)
    return [row | {"record": json.dumps(row["record"])} for row in whole]


def _with_versions(connection: sa.Connection, ids: Iterable[str]) -> dict[str, list[str]]:
    """For each id, itself and the ids of its game's other versions."""
    marked, versions = games.c.id.contains(_VERSION_MARK), defaultdict(list)
    for game_id in connection.scalars(sa.select(games.c.id).where(marked)):
        versions[game_id.rpartition(_VERSION_MARK)[0]].append(game_id)
    return {each: [each, *versions.get(each[:_LONGEST_STEM], ())] for each in ids}


def _rows(connection: sa.Connection, ids: list[str], *, lock: bool = False) -> dict[str, Row]:
    query = sa.select(*games.c["id", "kind", "date", "added", "deleted"])
    query = query.add_columns(undecoded(connection, games.c.record))
    query = query.with_for_update() if lock else query
    return {
        row.id: row for batch in in_batches(ids) for row in connection.execute(query.where(batch))
    }


def _holds(row: Row, record: Record) -> bool:
    written = replace(record, id=row.id).to_dict()
    if row.text and sound_record(row.id, row.text) == written:
        return True
    # An earlier release may have written the same game another way.
    stored = replayed_record(row.id, row.text)
    return stored is not None and stored.to_dict() == written
