"""Who a token stands for in a game. Only the digest of a token is ever stored."""

import hashlib
from typing import NamedTuple

SPECTATOR = -1
"""The member for whom a key stands that opens no seat."""


class Key(NamedTuple):
    digest: str
    member: int


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
