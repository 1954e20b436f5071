"""What goes into the snapshot of Python's memory, from which later visits start."""

import random
import sys
from importlib import import_module, invalidate_caches

_STANDARD = "decimal difflib hmac pickle secrets sqlite3 statistics tempfile urllib.parse"
_OWN = (
    "bots.pace bots.steady core.record core.refusals core.rules.explain formats.records "
    "formats.replay formats.rules_toml formats.shapes storage.schema "
    "storage.stored_record"
)


def prepare() -> None:
    """A snapshot cannot hold a compiled extension, so none of these may load msgspec."""
    for name in (*_STANDARD.split(), "sqlalchemy.dialects.sqlite"):
        import_module(name)
    for name in _OWN.split():
        import_module(f"ohhell.{name}")
    import_module("ohhell.formats.presets").all_presets()
    if "msgspec" in sys.modules:
        raise ImportError("msgspec was loaded before the snapshot.")


def resume() -> None:
    random.seed()
    invalidate_caches()
