"""The time zone in which an export gives its dates."""

from datetime import tzinfo
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message
from ohhell.text.words import quoted


def zone_called(zone: str) -> tzinfo | None:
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
