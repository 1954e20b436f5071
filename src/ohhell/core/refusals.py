"""Reasons to refuse a request that is well formed."""

from math import ceil

from ohhell.core.errors import OhHellError
from ohhell.text.words import count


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

    def __init__(self, what: str, seconds: float) -> None:
        self.seconds = ceil(seconds)
        super().__init__(f"{what}: too many, too fast. Wait {count(self.seconds, 'second')}.")
