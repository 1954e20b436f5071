"""A record on its way into its row, and out again."""

import json
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, NamedTuple

import sqlalchemy as sa

from ohhell.core.errors import InvalidRecord, OhHellError
from ohhell.core.names import stored_names
from ohhell.core.record import Record
from ohhell.core.rules.options import OPTIONS
from ohhell.formats.shapes import RecordJson, RoundJson
from ohhell.storage.schema import games

BATCH = 500
_POINTS = range(-(2**53), 2**53)


class Damaged(NamedTuple):
    """Stands in for a record that cannot be read."""

    id: str


def columns_for(record: Record) -> dict[str, Any]:
    return {
        "record": record.to_dict(),
        "finished": record.sheet.is_over,
        "with_bots": any(record.bots),
    }


def in_batches(ids: Sequence[str]) -> Iterator[sa.ColumnElement[bool]]:
    """Conditions that between them find these games, since one query takes only so many values."""
    return (games.c.id.in_(ids[start : start + BATCH]) for start in range(0, len(ids), BATCH))


def undecoded(connection: sa.Connection, column: sa.Column[Any]) -> Any:
    """A JSON column undecoded, so that one bad value cannot end a whole query."""
    is_sqlite = connection.dialect.name == "sqlite"  # There it need not even be UTF-8.
    return sa.cast(column, sa.LargeBinary if is_sqlite else sa.Text).label("text")


def salvaged(connection: sa.Connection, table: sa.Table) -> sa.Select[Any]:
    """A table's rows, in which damaged JSON comes as a string, and so can still be copied."""
    return sa.select(
        *(
            sa.type_coerce(undecoded(connection, each).element, _JsonOrText()).label(each.name)
            if isinstance(each.type, sa.JSON)
            else each
            for each in table.c
        )
    )


class _JsonOrText(sa.TypeDecorator[object]):
    impl, cache_ok = sa.types.NullType, True

    def process_result_value(self, value: str | bytes | None, dialect: sa.Dialect) -> object:
        text = value.decode(errors="replace") if isinstance(value, bytes) else value
        try:
            return text and json.loads(text)
        except (ValueError, RecursionError):
            return text


def sound_record(game_id: str, text: str | bytes) -> RecordJson | None:
    """The record in this text, if it can be listed and counted. A replay would take far longer."""
    try:
        game: RecordJson = json.loads(text)
        game["players"] = list(stored_names(game["players"]))
        if "date" in game:
            datetime.fromisoformat(game["date"])
        return game if game["id"] == game_id and _is_sound(game) else None
    except (ValueError, TypeError, KeyError, RecursionError, OhHellError):
        return None


def replayed_record(game_id: str, text: str | bytes | None) -> Record | None:
    with suppress(InvalidRecord):
        return Record.from_dict(text and sound_record(game_id, text))
    return None


def _is_sound(game: RecordJson) -> bool:
    players = range(len(game["players"]))
    return (
        all(isinstance(game[key], list) for key in ("bots", "scores", "winners", "rounds"))
        and all(isinstance(game[key], bool) for key in ("finished", "ended_early"))
        and len(game["bots"]) == len(game["scores"]) == len(players) > 1
        and all(isinstance(bot, str | None) for bot in game["bots"])
        and game["rules"]["bidding"] in OPTIONS["bidding"].words
        and _within(_POINTS, game["scores"])
        and _within(players, [*game["winners"], *game.get("withdrawn", ())])
        and all(_is_sound_round(round_, players) for round_ in game["rounds"])
    )


def _is_sound_round(round_: RoundJson, players: range) -> bool:
    seats, totals, dealer = round_["seats"], round_["starting_totals"], round_["dealer"]
    cells = zip(round_["bids"], round_["tricks"], round_["points"], strict=True)
    # A bid and its tricks always come to some points.
    numbers = [n for cell in cells for n in cell if n is not None or None not in cell[:2]]
    return (
        len(seats) == len(totals) == len(round_["bids"]) > 1
        and _within(players, seats)
        and (dealer is None or _within(range(len(seats)), [dealer]))
        and _within(_POINTS, [round_["cards"], *totals, *numbers])
    )


def _within(span: range, numbers: Collection[Any]) -> bool:
    return not numbers or (
        set(map(type, numbers)) == {int} and min(numbers) in span and max(numbers) in span
    )
