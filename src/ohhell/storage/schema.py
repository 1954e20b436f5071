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
OCCASION = events.c.body["occasion"]
"""Of a table's first event: why its cards are set, if they are."""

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

# A record keeps the names as they were written, and these three say who that was. A name that
# none of them mentions is its `first_person`, who needs no row.
people = Table(
    "people",
    metadata,
    Column("id", String, primary_key=True),
    Column("first_name", String, nullable=False),
    Column("name", String),
    Column("merged_into", String),
)

names = Table(
    "names",
    metadata,
    Column("key", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("person", String, nullable=False),
)

seats = Table(
    "seats",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("key", String, primary_key=True),
    Column("person", String, nullable=False),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", String, primary_key=True),
    Column("name", String, nullable=False),
    Column("first_day", String, nullable=False),
    Column("last_day", String, nullable=False),
    Column("zone", String, nullable=False),
    Column("least_games", Integer, nullable=False),
    Column("ranked_by", String, nullable=False),
    Column("bots", Boolean, nullable=False),
)
