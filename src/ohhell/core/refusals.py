"""Reasons to refuse a request that is well formed."""

from math import ceil

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message


class NotFound(OhHellError):
    """There is no such game."""


class Unproven(OhHellError):
    """The request came with no token."""


class NotAllowed(OhHellError):
    """The token does not give the right to do this."""


class Conflict(OhHellError):
    """The game has moved on, or is not yet at that point."""


class TooFast(OhHellError):
    """The caller is over a rate limit."""

    def __init__(self, reason: Message, seconds: float = 1) -> None:
        self.seconds = ceil(seconds)
        super().__init__(reason)


class StorageError(OhHellError):
    """The database cannot be used just now, or at all."""
