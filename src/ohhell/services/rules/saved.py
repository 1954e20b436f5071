"""A family's own rules, saved under a name."""

from ohhell.core import fields
from ohhell.core.refusals import Conflict
from ohhell.core.rules import Rules
from ohhell.storage.settings import Settings
from ohhell.text.message import Message

MOST_SAVED = 200
_NAME = Message("name_of_rules", "The name of the rules")


class HouseRules:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def all(self) -> dict[str, Rules]:
        return {name: Rules.from_dict(keys) for name, keys in self._settings.house_rules().items()}

    def count(self) -> int:
        return self._settings.count_house_rules()

    def save(self, name: str, rules: Rules, *, replace: bool) -> None:
        name = fields.text(name, _NAME)
        saved = self._settings.house_rules()
        if name in saved and not replace and Rules.from_dict(saved[name]) != rules:
            raise Conflict(
                Message(
                    "rules_name_taken", "Other rules are saved under that name. Choose another."
                )
            )
        if name not in saved and len(saved) >= MOST_SAVED:
            raise Conflict(
                Message(
                    "too_many_saved_rules",
                    "{most} sets of rules are saved already. Delete one first.",
                    most=MOST_SAVED,
                )
            )
        self._settings.save_house_rules(name, rules.to_dict())

    def delete(self, name: str) -> None:
        self._settings.save_house_rules(fields.text(name, _NAME), None)
