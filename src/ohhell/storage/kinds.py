"""The kinds of game, by which the history can be narrowed."""

from typing import NamedTuple

import sqlalchemy as sa

from ohhell.storage.schema import OCCASION, events, games
from ohhell.text.message import Message


class GameKind(NamedTuple):
    title: Message
    holds: sa.ColumnElement[bool]
    """Of a row of `games`."""


def _has_occasion(is_wanted: sa.ColumnElement[bool]) -> sa.ColumnElement[bool]:
    # Few games have one, and the others' openings are passed over without being parsed.
    worth_parsing = sa.cast(events.c.body, sa.Text).contains('"occasion"')
    return (games.c.kind == "table") & sa.exists().where(
        events.c.game_id == games.c.id,
        events.c.number == 1,
        sa.case((worth_parsing, is_wanted), else_=False),
    )


PRACTICE = "practice"
_KIND, _COUNTS = OCCASION["kind"].as_string(), OCCASION["counts"].as_boolean()
_OCCASIONS = {
    PRACTICE: GameKind(
        Message("kind_practice", "The daily deal, for practice"),
        _has_occasion((_KIND == "daily") & sa.not_(_COUNTS)),
    ),
    "daily": GameKind(Message("daily_deal", "The daily deal"), _has_occasion(_KIND == "daily")),
    "challenge": GameKind(
        Message("a_challenge", "A challenge"), _has_occasion(_KIND == "challenge")
    ),
    "night": GameKind(
        Message("duplicate_night", "A duplicate night"), _has_occasion(_KIND == "night")
    ),
}
KINDS = _OCCASIONS | {
    "bots": GameKind(
        Message("kind_bots", "At the table, with bots"),
        (games.c.kind == "table") & games.c.with_bots,
    ),
    "table": GameKind(Message("kind_table", "At the table, people only"), games.c.kind == "table"),
    "pad": GameKind(Message("kind_pad", "On the score pad"), games.c.kind == "pad"),
    "import": GameKind(Message("kind_import", "From an old score sheet"), sa.true()),
}
"""A game is of the first kind that holds, so a special sort of table goes at the top."""

KIND_OF_GAME = sa.case(*((kind.holds, name) for name, kind in KINDS.items()))


def occasion_of(kind: str) -> Message | None:
    """The title of a kind whose cards are the same for everyone."""
    return _OCCASIONS[kind].title if kind in _OCCASIONS else None
