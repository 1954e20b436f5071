"""A family's own rules, saved under a name."""

from ohhell.core import fields
from ohhell.core.rules import Rules
from ohhell.services.refusals import Conflict
from ohhell.storage.household import Household

MOST_SAVED = 200


class HouseRules:
    def __init__(self, household: Household) -> None:
        self._household = household

    def all(self) -> dict[str, Rules]:
        return {name: Rules.from_dict(keys) for name, keys in self._household.house_rules().items()}

    def count(self) -> int:
        return self._household.count_house_rules()

    def save(self, name: str, rules: Rules, *, replace: bool) -> None:
        name = fields.text(name, "The name of the rules")
        saved = self._household.house_rules()
        if name in saved and not replace and Rules.from_dict(saved[name]) != rules:
            raise Conflict("Other rules are saved under that name. Choose another.")
        if name not in saved and len(saved) >= MOST_SAVED:
            raise Conflict(f"{MOST_SAVED} sets of rules are saved already. Delete one first.")
        self._household.save_house_rules(name, rules.to_dict())

    def delete(self, name: str) -> None:
        self._household.save_house_rules(fields.text(name, "The name of the rules"), None)
