"""What belongs to the server as a whole: its settings, its owner's keys and saved house rules."""

from contextlib import suppress
from typing import Any

import sqlalchemy as sa

from ohhell.eventlog.log import Overtaken
from ohhell.storage.database import Database
from ohhell.storage.schema import house_rules, owner_keys, settings, short_keys

SECRET = "secret"
"""The setting from which the tokens of retries and of pads' links are derived."""


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def setting(self, name: str, first_value: Any) -> Any:
        """A setting, which is given `first_value` if it has none."""
        query = sa.select(settings.c.value).filter_by(name=name)
        with self._database.reading() as connection:
            if (value := connection.scalar(query)) is not None:
                return value
        with suppress(Overtaken), self._database.writing() as connection:
            connection.execute(settings.insert(), {"name": name, "value": first_value})
        with self._database.reading() as connection:
            return connection.scalar(query)

    def change_setting(self, name: str, value: Any) -> None:
        with self._database.writing() as connection:
            connection.execute(settings.delete().filter_by(name=name))
            connection.execute(settings.insert(), {"name": name, "value": value})

    def secret(self, first_value: str) -> str:
        secret: str = self.setting(SECRET, first_value)
        return secret

    def add_owner_key(self, digest: str) -> None:
        with suppress(Overtaken), self._database.writing() as connection:
            connection.execute(owner_keys.insert(), {"digest": digest})

    def is_owner_key(self, digest: str) -> bool:
        with self._database.reading() as connection:
            return connection.scalar(owner_keys.select().filter_by(digest=digest)) is not None

    def first_use(self, digest: str, now: float, since: float) -> float:
        """When this short key was first used. Any use before `since` is forgotten."""
        query = sa.select(short_keys.c.first_used).filter_by(digest=digest)
        with suppress(Overtaken), self._database.writing() as connection:
            connection.execute(short_keys.delete().where(short_keys.c.first_used < since))
            if connection.scalar(query) is None:
                connection.execute(short_keys.insert(), {"digest": digest, "first_used": now})
        with self._database.reading() as connection:
            return connection.scalar(query) or now

    def house_rules(self) -> dict[str, Any]:
        with self._database.reading() as connection:
            rows = connection.execute(house_rules.select().order_by(house_rules.c.name))
            return {row.name: row.rules for row in rows}

    def count_house_rules(self) -> int:
        with self._database.reading() as connection:
            return connection.scalar(sa.select(sa.func.count()).select_from(house_rules)) or 0

    def save_house_rules(self, name: str, rules: Any | None) -> None:
        """Keep these rules under this name, or with None, forget the name."""
        with self._database.writing() as connection:
            connection.execute(house_rules.delete().filter_by(name=name))
            if rules is not None:
                connection.execute(house_rules.insert(), {"name": name, "rules": rules})
