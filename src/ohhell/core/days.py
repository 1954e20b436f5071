"""The day on which a game was played, which depends on where its reader is."""

from contextlib import suppress
from datetime import datetime, tzinfo


def local_day(date: str | None, zone: tzinfo | None = None) -> str:
    """A record's date as a day in `zone`, or else this computer's. Empty where there is none.

    >>> from datetime import timedelta, timezone
    >>> local_day("2026-03-15T02:30+00:00", timezone(timedelta(hours=-7)))
    '2026-03-14'
    """
    if not date:
        return ""
    moment = datetime.fromisoformat(date)
    if moment.tzinfo:
        with suppress(OverflowError, OSError, ValueError):  # Some systems know no year before 1970.
            moment = moment.astimezone(zone)
    return moment.date().isoformat()
