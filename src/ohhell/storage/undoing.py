"""What the latest imports did, so that each can be taken back."""

import secrets
from dataclasses import asdict, dataclass, field, replace

import sqlalchemy as sa

from ohhell.core.refusals import Conflict
from ohhell.storage.schema import games, reviews, settings
from ohhell.storage.stored_record import columns_for, replayed_record, undecoded
from ohhell.text.message import Message

MOST_KEPT = 10
_SETTING = "imports"


@dataclass
class PastImport:
    name: str
    when: str
    id: str = field(default_factory=lambda: secrets.token_hex(8))
    shown: list[str] = field(default_factory=list)
    """The games that it added, or brought back."""
    hidden: list[str] = field(default_factory=list)
    rewritten: dict[str, str] = field(default_factory=dict)
    """Each game that it changed, and the id under which the version before is kept."""


def past_imports(connection: sa.Connection) -> list[PastImport]:
    """Oldest first."""
    kept = connection.scalar(sa.select(settings.c.value).filter_by(name=_SETTING))
    return [PastImport(**each) for each in kept or ()]


def keep_imports(connection: sa.Connection, imports: list[PastImport]) -> None:
    connection.execute(settings.delete().filter_by(name=_SETTING))
    if imports:
        value = list(map(asdict, imports[-MOST_KEPT:]))
        connection.execute(settings.insert(), {"name": _SETTING, "value": value})


def undo_import(connection: sa.Connection, import_id: str) -> None:
    """Only the latest, since the others lie under it. What it added joins the deleted games."""
    imports = past_imports(connection)
    if not imports or imports[-1].id != import_id:
        raise Conflict(
            Message("not_latest_import", "That import is undone already, or is not the latest.")
        )
    undone = imports.pop()
    game = games.c.id == sa.bindparam("game", type_=sa.String)
    for ids, deleted in ((undone.shown, True), (undone.hidden, False)):
        if ids:
            rows = [{"game": each, "deleted": deleted} for each in ids]
            connection.execute(games.update().where(game), rows)
    for own, spare in undone.rewritten.items():
        _exchange(connection, own, spare)
    keep_imports(connection, imports)


def _exchange(connection: sa.Connection, own: str, spare: str) -> None:
    """The game keeps its id, unless a pad's log or damage has tied the later version to it."""
    pair = games.c.id.in_((own, spare))
    query = sa.select(*games.c["id", "kind", "date"], undecoded(connection, games.c.record))
    found = [
        (row, record)
        for row in connection.execute(query.where(pair))
        if row.kind == "import" and (record := replayed_record(row.id, row.text))
    ]
    if len(found) < 2:
        connection.execute(games.update().where(pair).values(deleted=games.c.id == own))
        return
    for (row, _), (other, record) in zip(found, reversed(found), strict=True):
        columns = columns_for(replace(record, id=row.id))
        connection.execute(games.update().filter_by(id=row.id).values(date=other.date, **columns))
    connection.execute(reviews.delete().filter_by(game_id=own))
    connection.execute(reviews.update().filter_by(game_id=spare).values(game_id=own))
