"""The tables. A change here needs a migration, and a test holds the two together."""

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    String,
    Table,
    Text,
    cast,
)

metadata = MetaData()

games = Table(
    "games",
    metadata,
    Column("id", String, primary_key=True),
    Column("kind", String, nullable=False),
    Column("code", String, unique=True),
    Column("date", String, nullable=False),
    Column("added", String, nullable=False),
    Column("finished", Boolean, nullable=False, default=False),
    Column("with_bots", Boolean, nullable=False, default=False),
    Column("deleted", Boolean, nullable=False, default=False),
    Column("record", JSON(none_as_null=True)),
    Index("ix_games_in_order", "date", "added"),
)

# The primary key is what keeps to one writer per game: of two rivals, only one can add event n.
events = Table(
    "events",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("body", JSON, nullable=False),
)

keys = Table(
    "keys",
    metadata,
    Column("digest", String, primary_key=True),
    Column("game_id", ForeignKey("games.id"), primary_key=True, index=True),
    Column("member", Integer, primary_key=True, autoincrement=False),
)

# The players' figures stand apart from the rest, so that statistics need not read every decision.
reviews = Table(
    "reviews",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("players", JSON, nullable=False),
    Column("review", JSON, nullable=False),
)

IS_UNFINISHED = cast(reviews.c.players, Text) == "[]"
"""Of a row of `reviews`, which then holds the rounds that are done."""

owner_keys = Table("owner_keys", metadata, Column("digest", String, primary_key=True))

short_keys = Table(
    "short_keys",
    metadata,
    Column("digest", String, primary_key=True),
    Column("first_used", Double, nullable=False, index=True),
)

house_rules = Table(
    "house_rules",
    metadata,
    Column("name", String, primary_key=True),
    Column("rules", JSON, nullable=False),
)

settings = Table(
    "settings",
    metadata,
    Column("name", String, primary_key=True),
    Column("value", JSON, nullable=False),
)
