"""A rules file, commented so that a family can edit it."""

import json
import textwrap
from itertools import groupby

from ohhell.core.rules import Rules
from ohhell.core.rules.explain_scoring import TERMS
from ohhell.core.rules.options import OPTIONS
from ohhell.core.rules.scoring import SCORINGS
from ohhell.formats.rules import RULES_FORMAT, rules_json, scoring_json
from ohhell.text.message import Message


def rules_toml(rules: Rules) -> str:
    """A rules file with every key, and above each the answers that it takes."""
    values = dict(rules_json(rules))
    del values["scoring"], values["streak"]
    title = Message(
        "rules_file_title", "House rules for ohhell. Play them with: ohhell play --rules THIS_FILE"
    )
    lines = [*_comment(title), "", f"format = {RULES_FORMAT}"]
    for group, keys in groupby(values, key=lambda key: OPTIONS[key].group):
        lines += ["", f"# --- {group} ---"]
        for key in keys:
            lines += ["", *_comment(OPTIONS[key].question), *_comment(OPTIONS[key].answers)]
            lines.append(f"{key} = {_toml(values[key])}")
    lines += ["", *_comment(_about_scoring()), "[scoring]"]
    lines += [f"{case} = {_toml(value)}" for case, value in scoring_json(rules.scoring).items()]
    streak = OPTIONS["streak"]
    lines += ["", *_comment(streak.question), *_comment(streak.answers), "[streak]"]
    lines += [f"{key} = {value}" for key, value in vars(rules.streak).items()]
    return "\n".join(lines) + "\n"


def _about_scoring() -> Message:
    return Message(
        "rules_file_scoring",
        "Each case is a sum of these terms: {terms}. "
        'zero_made and zero_missed may be "same". special gives a made bid a score of its '
        "own, as in {example}. all_tricks is added for bidding and taking every trick, with two "
        "cards or more. To start from a well-known scoring, delete the cases and "
        'write base = "NAME", with one of: {scorings}.',
        terms=", ".join(TERMS),
        example="{ 10 = 110 }",
        scorings=", ".join(SCORINGS),
    )


def _comment(message: Message) -> list[str]:
    return textwrap.wrap(
        str(message), 88, initial_indent="# ", subsequent_indent="# ", break_on_hyphens=False
    )


def _toml(value: object) -> str:
    # Apart from tables, every value that rules hold is spelt alike in TOML and JSON.
    if not isinstance(value, dict):
        return json.dumps(value, ensure_ascii=False)
    entries = ", ".join(f"{key} = {_toml(entry)}" for key, entry in value.items())
    return f"{{ {entries} }}" if entries else "{}"
