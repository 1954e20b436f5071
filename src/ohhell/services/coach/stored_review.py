"""A review as it is stored: version 1 has sentences and no `version`, and 2 has messages."""

from collections.abc import Mapping
from typing import Any

import msgspec

from ohhell.coach.findings import Review
from ohhell.core.refusals import Conflict
from ohhell.formats import messages
from ohhell.text.message import Message, verbatim

VERSION = 2


def written(review: Review) -> dict[str, Any]:
    return {"version": VERSION, **msgspec.to_builtins(review, enc_hook=messages.written)}


def read(stored: Mapping[str, Any]) -> Review | None:
    """A damaged review is as good as none. One from a later release must not be replaced."""
    version = stored.get("version", 1)
    if isinstance(version, int) and version > VERSION:
        raise Conflict(
            Message(
                "review_from_later_release",
                "That review was stored by a later release of ohhell. Upgrade to read it.",
            )
        )
    try:
        return msgspec.convert(stored, Review, dec_hook=_message)
    except (msgspec.ValidationError, OverflowError, RecursionError):
        return None


def _message(_: type, stored: object) -> Message:
    return verbatim(stored) if isinstance(stored, str) else messages.read(stored)
