"""Rules that somebody has typed or picked, read and shown back."""

import base64
from dataclasses import dataclass

from ohhell.core.errors import InvalidRules
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.core.rules.scoring import PointsTable
from ohhell.formats import files
from ohhell.formats.rules import read_rules_toml, rules_json
from ohhell.formats.rules_toml import rules_toml
from ohhell.formats.shapes import RulesJson
from ohhell.text.message import Message

SAMPLE_CARDS = 5


@dataclass(frozen=True)
class CheckedRules:
    """What rules come to at a table of some size. `words` has a paragraph under each heading."""

    schedule: tuple[int, ...]
    rules: RulesJson
    words: dict[Message, Message]
    toml: str
    sample: PointsTable
    """The points in a round of five cards, by bid and tricks."""


def check_rules(rules: Rules, players: int, decks: int) -> CheckedRules:
    return CheckedRules(
        schedule=rules.hand_sizes(players, decks),
        rules=rules_json(rules),
        words=explain(rules, players, decks),
        toml=rules_toml(rules),
        sample=rules.scoring.table(SAMPLE_CARDS),
    )


def read_rules_file(in_base64: str) -> RulesJson:
    try:
        data = base64.b64decode(in_base64, validate=True)
    except ValueError:
        raise InvalidRules(Message("not_base64", "The file is not in base64.")) from None
    return rules_json(read_rules_toml(files.decode(data)))
