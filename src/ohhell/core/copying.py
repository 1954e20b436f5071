"""A quicker `dataclasses.replace`, for the frozen values that are copied at every move."""

from typing import TYPE_CHECKING

__all__ = ["changed"]

if TYPE_CHECKING:
    from dataclasses import replace as changed  # So that mypy checks the fields.
else:

    def changed(value, /, **changes):
        """It skips `__init__`, so it is not for a class that checks itself in `__post_init__`."""
        old, copy = vars(value), object.__new__(type(value))
        # Only the fields are copied: a cached property may no longer hold.
        vars(copy).update({name: old[name] for name in value.__dataclass_fields__}, **changes)
        return copy
