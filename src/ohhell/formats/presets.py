"""The rule sets that come with the program, one small TOML file each."""

import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ohhell.core import fields
from ohhell.core.errors import InvalidRules
from ohhell.text.words import quoted, suggestion

HOME_PRESETS = ("family", "oh-heck")


class Preset(NamedTuple):
    name: str
    title: str
    also_called: tuple[str, ...]
    changes: Mapping[str, Any]
    """The keys in which it differs from the family rules."""


@cache
def all_presets() -> tuple[Preset, ...]:
    """The two home rule sets, then the regional ones by name."""
    files = Path(__file__).with_name("preset_files").glob("*.toml")
    presets = []
    for file in sorted(files, key=lambda file: (file.stem not in HOME_PRESETS, file.stem)):
        changes = tomllib.loads(file.read_text(encoding="utf-8"))
        about = changes.pop("about")
        presets.append(
            Preset(file.stem, about["title"], tuple(about.get("also_called", ())), changes)
        )
    return tuple(presets)


def find_preset(name: object) -> Preset:
    """The preset with this name or other name, in any letter case."""
    by_name = {
        fields.slug(spelling): preset
        for preset in all_presets()
        for spelling in (preset.name, *preset.also_called)
    }
    typed = fields.slug(name) if isinstance(name, str) else ""
    if typed not in by_name:
        raise InvalidRules(f"There is no preset {quoted(name)}. {suggestion(typed, by_name)}")
    return by_name[typed]
