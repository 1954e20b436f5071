"""Reading rules from a name, a file or its keys, and writing them as keys."""

from __future__ import annotations

from collections.abc import Mapping
from os import PathLike
from typing import TYPE_CHECKING, Any, cast

from ohhell.core import fields
from ohhell.core.errors import InvalidRules
from ohhell.core.rules import Rules
from ohhell.core.rules.options import OPTIONS
from ohhell.core.rules.rule_set import A_RULES_FILE
from ohhell.core.rules.scoring import Formula, Scoring
from ohhell.core.rules.streak import Streak
from ohhell.formats.presets import preset_rules
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.formats.shapes import FormulaJson, RulesJson, ScoringJson, StreakJson

RULES_FORMAT = 1
_LATER_KEYS = (
    *("blind_rounds", "direction", "decks", "twins", "high_jokers", "low_jokers", "deck_size"),
    *("multipliers", "streak"),
)
"""Those that release 0.1.0 refuses."""


def load_rules(source: str | PathLike[str]) -> Rules:
    """The rules that a preset's name or the path of a TOML file stands for."""
    if source == "family":
        return preset_rules(source)
    # These are slow to load, and the usual rules need no file.
    from pathlib import Path

    from ohhell.formats import files

    if isinstance(source, str) and not any(mark in source for mark in "./\\"):
        try:
            return preset_rules(source)
        except InvalidRules:
            if not Path(source[:200]).is_file():
                raise
    with fields.reported_as(InvalidRules):
        text = files.read_text(Path(source))
    with fields.reported_as(InvalidRules, str(source)):
        return read_rules_toml(text)


def as_rules(given: Rules | Mapping[str, Any] | str | PathLike[str] | None) -> Rules:
    """From any of the ways in which the library takes them."""
    if isinstance(given, str | PathLike):
        return load_rules(given)
    return given if isinstance(given, Rules) else read_rules(given or {})


def read_rules_toml(text: str) -> Rules:
    from ohhell.formats.parsing import parse_toml  # Slow to load, and most rules are a preset.

    with fields.reported_as(InvalidRules):
        keys = parse_toml(text)
    if not keys:
        raise InvalidRules(
            Message("empty_rules", 'The file states no rules. Begin with base = "family".')
        )
    return read_rules(keys)


def read_rules(keys: object) -> Rules:
    """Read the keys of a rules file, or a preset's name."""
    if isinstance(keys, str):
        return preset_rules(keys)
    with fields.reported_as(InvalidRules):
        stated = keys.get("format", 1) if isinstance(keys, Mapping) else 1
        if fields.whole(stated, "format", 1) > RULES_FORMAT:
            raise InvalidRules(
                Message("newer_rules", "These rules are in a newer format. Upgrade ohhell.")
            )
        changes = fields.known_keys(keys, A_RULES_FILE, ("format", "base", *OPTIONS))
    changes.pop("format", None)
    return preset_rules(changes.pop("base", "family")).replace(**changes)


def rules_json(rules: Rules) -> RulesJson:
    """Every key."""
    values = vars(rules)
    keys = {key: list(each) if type(each := values[key]) is tuple else each for key in OPTIONS}
    keys["round_trumps"] = {str(number): trump for number, trump in rules.round_trumps}
    keys["scoring"] = scoring_json(rules.scoring)
    keys["multipliers"] = {str(number): factor for number, factor in rules.multipliers}
    keys["streak"] = streak_json(rules.streak)
    return cast("RulesJson", keys)


def written_rules(rules: Rules) -> RulesJson:
    """Less the later keys that change nothing, so that older rules are written as they were."""
    keys: dict[str, Any] = dict(rules_json(rules))
    for key in _LATER_KEYS:
        if getattr(rules, key) == getattr(Rules, key):
            del keys[key]
    if not rules.scoring.all_tricks:
        del keys["scoring"]["all_tricks"]
    return cast("RulesJson", keys)


def name_or_keys(rules: Rules) -> str | RulesJson:
    return rules.preset_name or written_rules(rules)


def scoring_json(scoring: Scoring) -> ScoringJson:
    """Every case in full, so that it means the same whatever its base."""
    return {
        "made": _formula(scoring.made),
        "over": _formula(scoring.over),
        "under": _formula(scoring.under),
        "zero_made": _formula(scoring.zero_made) if scoring.zero_made else "same",
        "zero_missed": _formula(scoring.zero_missed) if scoring.zero_missed else "same",
        "special": {str(bid): score for bid, score in scoring.special},
        "all_tricks": scoring.all_tricks,
    }


def streak_json(streak: Streak) -> StreakJson:
    return cast("StreakJson", dict(vars(streak)))


def _formula(formula: Formula) -> FormulaJson:
    return cast("FormulaJson", formula.terms or {"points": 0})
