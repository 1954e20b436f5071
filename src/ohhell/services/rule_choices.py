"""All that the set-up page offers."""

from dataclasses import asdict
from typing import Any

from ohhell.bots import LEVELS
from ohhell.core.explain import CASES, TERMS, explain_scoring
from ohhell.core.options import OPTIONS, TRUMPS
from ohhell.core.presets import all_presets
from ohhell.core.rules import Rules
from ohhell.core.scoring import SCORINGS
from ohhell.services.home import Home


def rule_choices(home: Home) -> dict[str, Any]:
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
            for name, rules in home.house_rules.all().items()
        ],
        "options": [asdict(option) for option in OPTIONS.values()],
        "trumps": TRUMPS,
        "scorings": [
            {"name": name, "words": explain_scoring(scoring), "scoring": scoring.to_dict()}
            for name, scoring in SCORINGS.items()
        ],
        "cases": CASES,
        "terms": TERMS,
        "levels": LEVELS,
    }
