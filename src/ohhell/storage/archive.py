"""The record of each game, kept beside its log so that history never has to replay one."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from ohhell.core.record import Record
from ohhell.core.refusals import StorageError
from ohhell.eventlog.keys import SPECTATOR
from ohhell.eventlog.log import Overtaken
from ohhell.formats.shapes import RecordJson
from ohhell.storage.database import Database
from ohhell.storage.games import games_opened_by
from ohhell.storage.headings import Heading, headings
from ohhell.storage.imports import ImportOutcome, ImportPlan
from ohhell.storage.kinds import KIND_OF_GAME, KINDS, PRACTICE
from ohhell.storage.schema import IS_UNFINISHED, events, games, keys, reviews
from ohhell.storage.stored_record import Damaged, in_batches, sound_record, undecoded
from ohhell.storage.undoing import PastImport, past_imports, undo_import
from ohhell.text.message import Message

# JSON, in the shape of whichever release stored it.
StoredReview = dict[str, Any]
StoredPlayer = dict[str, Any]

MOST_TRIES = 5
_OLDEST_FIRST = (games.c.date, games.c.added)


class Archive:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        records: Sequence[Record],
        about: PastImport,
        *,
        replacing: bool,
        updates: Collection[str],
        save: bool,
    ) -> ImportOutcome:
        for _ in range(MOST_TRIES):
            with self._database.reading() as connection:
                plan = ImportPlan(connection, records, about, replacing=replacing, updates=updates)
            with suppress(Overtaken):
                if save and plan.outcome.added:
                    write = plan.writer()
                    with self._database.writing() as connection:
                        write(connection)
                return plan.outcome
        raise StorageError(
            Message("import_overtaken", "These games kept changing during the import. Try again.")
        )

    def latest_import(self) -> PastImport | None:
        with self._database.reading() as connection:
            return next(reversed(past_imports(connection)), None)

    def undo_import(self, import_id: str) -> None:
        with self._database.writing() as connection:
            undo_import(connection, import_id)

    def unknown(self, ids: Sequence[str]) -> set[str]:
        """Those of these that no game has, deleted or not."""
        queries = (sa.select(games.c.id).where(batch) for batch in in_batches(ids))
        with self._database.reading() as connection:
            return set(ids).difference(*(connection.scalars(query).all() for query in queries))

    def on_days(self, days: Collection[str]) -> Iterator[RecordJson | Damaged]:
        """People's games from the first of these days to the last, and those with no date."""
        wanted = ~sa.cast(games.c.record, sa.Text).contains('"date":')
        if days:
            wanted |= sa.func.substr(games.c.date, 1, 10).between(min(days), max(days))
        return self._read(_narrowed(False, None).where(wanted))

    def every(self, *, bots: bool, deleted: bool = False) -> Iterator[RecordJson | Damaged]:
        return self._read(_narrowed(bots, None, deleted).order_by(*_OLDEST_FIRST))

    def headings(
        self, *, bots: bool, digest: str | None, deleted: bool = False
    ) -> Iterator[Heading | Damaged]:
        """Oldest first."""
        query = _narrowed(bots, digest, deleted).order_by(*_OLDEST_FIRST)
        with self._database.reading() as connection:
            yield from headings(connection, query)

    def these(self, ids: Sequence[str], *, deleted: bool = False) -> Iterator[RecordJson | Damaged]:
        """Oldest first, as the ids must be."""
        query = _narrowed(True, None, deleted).order_by(*_OLDEST_FIRST)
        for batch in in_batches(ids):
            yield from self._read(query.where(batch))

    def kinds(self, ids: Sequence[str]) -> dict[str, str]:
        queries = (sa.select(games.c.id, KIND_OF_GAME).where(batch) for batch in in_batches(ids))
        with self._database.reading() as connection:
            return {game_id: kind for each in queries for game_id, kind in connection.execute(each)}

    def practice(self) -> set[str]:
        """The ids of the daily deals that were not a first try."""
        with self._database.reading() as connection:
            return set(connection.scalars(sa.select(games.c.id).where(KINDS[PRACTICE].holds)))

    def newest(
        self, skip: int, most: int, *, bots: bool, digest: str | None, deleted: bool = False
    ) -> list[RecordJson | Damaged]:
        query = _narrowed(bots, digest, deleted).order_by(*map(sa.desc, _OLDEST_FIRST))
        return list(self._read(query.offset(skip).limit(most)))

    def one(
        self, game_id: str, digest: str | None, *, deleted: bool = False
    ) -> RecordJson | Damaged | None:
        found = list(self._read(_narrowed(True, digest, deleted).where(games.c.id == game_id)))
        return found[0] if found else None

    def _read(self, query: sa.Select[Any]) -> Iterator[RecordJson | Damaged]:
        with self._database.reading() as connection:
            with_text = query.add_columns(undecoded(connection, games.c.record))
            for game_id, text in connection.execute(with_text.execution_options(yield_per=100)):
                yield sound_record(game_id, text) or Damaged(game_id)

    def keep_review(self, game_id: str, review: StoredReview) -> None:
        row = {"game_id": game_id, "players": review["players"], "review": review}
        with suppress(Overtaken), self._database.writing() as connection:
            connection.execute(reviews.delete().filter_by(game_id=game_id))
            connection.execute(reviews.insert(), row)

    def keep_unfinished_review(self, game_id: str, review: StoredReview) -> None:
        """It has no players yet. The primary key stops it from replacing a finished one."""
        row = {"game_id": game_id, "players": [], "review": review}
        with suppress(Overtaken), self._database.writing() as connection:
            connection.execute(reviews.delete().filter_by(game_id=game_id).where(IS_UNFINISHED))
            connection.execute(reviews.insert(), row)

    def review(self, game_id: str, *, finished: bool = True) -> StoredReview | None:
        """A damaged review is as good as none, since it can be worked out again."""
        with self._database.reading() as connection:
            query = sa.select(undecoded(connection, reviews.c.review)).where(
                reviews.c.game_id == game_id, ~IS_UNFINISHED if finished else IS_UNFINISHED
            )
            review = _parsed(connection.scalar(query))
            return review if isinstance(review, dict) else None

    def reviewed(
        self, *, bots: bool, digest: str | None, latest: int | None = None
    ) -> list[tuple[str, list[StoredPlayer]]]:
        """The id of each game that has a review, oldest first, and its players' figures."""
        query = _narrowed(bots, digest).join_from(games, reviews).where(~IS_UNFINISHED)
        query = query.order_by(*_OLDEST_FIRST)
        if latest is not None:
            query = query.where(games.c.id.in_(_latest_reviewed(latest, digest)))
        with self._database.reading() as connection:
            rows = connection.execute(query.add_columns(undecoded(connection, reviews.c.players)))
            return [
                (game_id, players)
                for game_id, text in rows
                if isinstance(players := _parsed(text), list)
                and all(isinstance(each, dict) and "lost" in each for each in players)
            ]

    def set_deleted(self, game_id: str, deleted: bool) -> bool:
        change = games.update().filter_by(id=game_id).values(deleted=deleted)
        with self._database.writing() as connection:
            return connection.execute(change).rowcount > 0


def _parsed(text: str | bytes | None) -> object:
    with suppress(ValueError, RecursionError):
        return json.loads(text or "")
    return None


def _narrowed(bots: bool, digest: str | None, deleted: bool = False) -> sa.Select[Any]:
    query = sa.select(games.c.id).where(games.c.record.is_not(None), games.c.deleted == deleted)
    if not bots:
        query = query.where(~games.c.with_bots)
    return query if digest is None else query.where(_had_a_part(digest))


def _latest_reviewed(most: int, digest: str | None) -> sa.Select[Any]:
    """It goes by the keys alone, so that `_had_a_part` reads no more logs than these."""
    query = _narrowed(True, None).where(
        games.c.id.in_(sa.select(reviews.c.game_id).correlate(None))
    )
    if digest is not None:
        query = query.where(games.c.id.in_(games_opened_by(digest)))
    return query.order_by(*map(sa.desc, _OLDEST_FIRST)).limit(most).correlate(None)


def _had_a_part(digest: str) -> sa.Exists:
    """A key may outlast its member's place at the table, so the log has the last word."""
    sent_away = _first_event("removed", "turned_away", "unseated", about_member=True).is_not(None)
    came_late = _first_event("seated", about_member=True) > _first_event("started")
    let_in = _first_event("admitted", about_member=True).is_not(None)
    return sa.exists().where(
        keys.c.game_id == games.c.id,
        keys.c.digest == digest,
        keys.c.member != SPECTATOR,
        sa.case((sent_away, False), (came_late, let_in), else_=True),
    )


def _first_event(*types: str, about_member: bool = False) -> sa.ScalarSelect[int]:
    """The number of the first such event in a key's game, or null."""
    body = events.c.body
    wanted: sa.ColumnElement[bool] = body["type"].as_string().in_(types)
    if about_member:
        wanted &= body["member"].as_integer() == keys.c.member
    # Nearly every event is a move, which is passed over without being parsed.
    worth_parsing = sa.or_(*(sa.cast(body, sa.Text).contains(f'"{each}"') for each in types))
    query = sa.select(events.c.number).where(
        events.c.game_id == keys.c.game_id, sa.case((worth_parsing, wanted), else_=False)
    )
    return query.order_by(events.c.number).limit(1).correlate(keys).scalar_subquery()
