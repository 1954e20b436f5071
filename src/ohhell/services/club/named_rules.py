"""The name that a game's rules go by: that of saved rules, or a preset's."""

import json
from collections.abc import Mapping
from functools import cache

from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.core.rules import Rules
from ohhell.formats.presets import all_presets, preset_rules
from ohhell.formats.rules import rules_json
from ohhell.text.message import Message, verbatim
from ohhell.text.words import quoted, suggestion

OTHER = "other"
_LENGTH = ("schedule", "top", "top_rounds", "one_card_rounds", "step", "target", "max_rounds")


class NamedRules:
    def __init__(self, saved: Mapping[str, Rules]) -> None:
        self._rules = dict(saved)
        self.titles = {name: verbatim(name) for name in saved}
        for preset in all_presets():
            self._rules.setdefault(preset.name, preset.rules)
            self.titles.setdefault(preset.name, preset.title)
        self.titles.setdefault(OTHER, Message("other_rules", "Other rules"))
        self.of_game = cache(self._of_game)

    def called(self, name: str) -> Rules | None:
        """None for the rules that have no name."""
        by_key = {name_key(each): rules for each, rules in reversed(self._rules.items())}
        if rules := self._rules.get(name) or by_key.get(name_key(name)):
            return rules
        if name_key(name) == OTHER:
            return None
        try:
            return preset_rules(name)
        except OhHellError:
            raise OhHellError(
                Message(
                    "no_rules_called",
                    "No preset or saved rules are called {name}. {remedy}",
                    name=quoted(name),
                    remedy=suggestion(name, self.titles),
                )
            ) from None

    def name_of(self, rules: Rules | None) -> str:
        return next((name for name, each in self._rules.items() if each == rules), OTHER)

    def _of_game(self, written: bytes) -> Rules | None:
        """The named rules that these are or, failing that, that they are but for their length."""
        try:
            rules = Rules.from_dict(json.loads(written))
        except OhHellError:
            return None
        if rules in self._rules.values():
            return rules
        play = _but_for_length(rules)
        return next((each for each in self._rules.values() if _but_for_length(each) == play), None)


def _but_for_length(rules: Rules) -> dict[str, object]:
    return {key: each for key, each in rules_json(rules).items() if key not in _LENGTH}
