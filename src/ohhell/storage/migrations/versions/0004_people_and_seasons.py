"""People apart from their names, and seasons. The merged spellings become merged people."""

import json

import sqlalchemy as sa
from alembic import op

from ohhell.core.names import first_person, name_key

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    people = op.create_table(
        "people",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("first_name", sa.String, nullable=False),
        sa.Column("name", sa.String),
        sa.Column("merged_into", sa.String),
    )
    op.create_table(
        "names",
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("person", sa.String, nullable=False),
    )
    op.create_table(
        "seats",
        sa.Column("game_id", sa.String, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("key", sa.String, primary_key=True),
        sa.Column("person", sa.String, nullable=False),
    )
    op.create_table(
        "seasons",
        sa.Column("id", sa.String, primary_key=True),
        sa.Column("name", sa.String, nullable=False),
        sa.Column("first_day", sa.String, nullable=False),
        sa.Column("last_day", sa.String, nullable=False),
        sa.Column("zone", sa.String, nullable=False),
        sa.Column("least_games", sa.Integer, nullable=False),
        sa.Column("ranked_by", sa.String, nullable=False),
        sa.Column("bots", sa.Boolean, nullable=False),
    )
    if (spellings := _stored_spellings()) is not None:
        op.bulk_insert(people, _people(_merges(spellings)))
        op.execute("DELETE FROM settings WHERE name = 'spellings'")


def _stored_spellings() -> dict[str, str] | None:
    """Damaged ones are left where they are, so that the games still open."""
    query = sa.text("SELECT CAST(value AS TEXT) FROM settings WHERE name = 'spellings'")
    try:
        stored = json.loads(op.get_bind().scalar(query) or "{}")
    except (ValueError, RecursionError):
        return None
    is_sound = isinstance(stored, dict) and all(isinstance(each, str) for each in stored.values())
    return stored if is_sound else None


def _merges(stored: dict[str, str]) -> dict[str, tuple[str, str]]:
    """They were once stored letter for letter, so they can repeat, chain or form a ring."""
    merges: dict[str, tuple[str, str]] = {}
    for spelling, name in stored.items():
        merges.pop(key := name_key(spelling), None)
        end = name_key(name)
        while end in merges and end != (further := name_key(merges[end][1])):
            end = further
        if end != key or name_key(name) == key:
            merges[key] = spelling, name
    return merges


def _people(merges: dict[str, tuple[str, str]]) -> list[dict[str, str | None]]:
    people: dict[str, dict[str, str | None]] = {}
    for spelling, name in merges.values():
        own, other = first_person(spelling), first_person(name)
        people.setdefault(other, {"first_name": name, "name": None, "merged_into": None})
        # Merging `ann` into `Ann` only chose how the name is written.
        people[own] = {
            "first_name": spelling,
            "name": name if own == other else None,
            "merged_into": None if own == other else other,
        }
    return [{"id": person, **row} for person, row in people.items()]
