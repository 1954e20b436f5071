"""What goes into the snapshot of Python's memory, from which later visits start."""

import random
from importlib import import_module, invalidate_caches

_FOR_A_FIRST_GAME = "dispatch", "routes.pads", "routes.phone", "routes.rules", "routes.tables"


def prepare() -> None:
    """It may load no compiled extension but msgspec, which `workers/python.js` sees to."""
    import_module("sqlalchemy.dialects.sqlite")
    import_module("sqlite3")
    for name in _FOR_A_FIRST_GAME:
        import_module(f"ohhell.pocket.{name}")
    import_module("ohhell.formats.presets").all_presets()


def resume() -> None:
    random.seed()
    invalidate_caches()
