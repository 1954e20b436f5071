"""All that the set-up page offers."""

from dataclasses import asdict
from typing import Any

from ohhell.bots import LEVELS
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import CASES, TERMS, explain_scoring
from ohhell.core.rules.options import OPTIONS, TRUMPS
from ohhell.core.rules.scoring import SCORINGS
from ohhell.formats.presets import all_presets
from ohhell.formats.rules import scoring_json
from ohhell.services.container import Services


def rule_choices(services: Services) -> dict[str, Any]:
    return {
        "presets": [
            {
                "name": preset.name,
                "title": preset.title,
                "also_called": preset.also_called,
                "rules": Rules.preset(preset.name).to_dict(),
            }
            for preset in all_presets()
        ],
        "saved": [
            {"name": name, "rules": rules.to_dict()}
            for name, rules in services.house_rules.all().items()
        ],
        "options": [asdict(option) for option in OPTIONS.values()],
        "trumps": TRUMPS,
        "scorings": [
            {"name": name, "words": explain_scoring(scoring), "scoring": scoring_json(scoring)}
            for name, scoring in SCORINGS.items()
        ],
        "cases": CASES,
        "terms": TERMS,
        "levels": LEVELS,
    }
