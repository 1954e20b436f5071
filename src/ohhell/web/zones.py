"""The reader's time zone, which need not be the server's."""

from datetime import tzinfo
from typing import Annotated
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from fastapi import Depends, Query

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message
from ohhell.text.words import quoted


def _named(
    zone: Annotated[
        str, Query(max_length=64, description="For dates, such as America/Denver.")
    ] = "",
) -> tzinfo | None:
    try:
        return ZoneInfo(zone) if zone else None
    except (ZoneInfoNotFoundError, ValueError, OSError, ImportError, TypeError):
        raise OhHellError(
            Message(
                "unknown_zone",
                "There is no time zone called {zone}. Name one such as America/Denver.",
                zone=quoted(zone),
            )
        ) from None


Zone = Annotated[tzinfo | None, Depends(_named)]
"""None stands for the server's own."""
