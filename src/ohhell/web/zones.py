"""The reader's time zone, which need not be the server's."""

from datetime import tzinfo
from typing import Annotated

from fastapi import Depends, Query

from ohhell.services.history.zones import zone_called


def _named(
    zone: Annotated[
        str, Query(max_length=64, description="For dates, such as America/Denver.")
    ] = "",
) -> tzinfo | None:
    return zone_called(zone)


Zone = Annotated[tzinfo | None, Depends(_named)]
"""None stands for the server's own."""
