"""What one who knows only the public address may do: load the pages, and show an invitation."""

import asyncio
import re

from starlette.requests import HTTPConnection

from ohhell.core.refusals import NotAllowed
from ohhell.text.message import Message
from ohhell.web.callers import address_of, door_of, services_of, token_of

_TO_READ = re.compile(r"/|/pages/.*|/healthz|/api/(server|server/share|tables|pads)")
_TO_GET_IN = re.compile(r"/api/(join|watch|server/owner|(tables|pads)/[^/]+/keys)")


async def is_stranger(caller: HTTPConnection) -> bool:
    if not door_of(caller).let_in(caller):
        return False
    if not (token := token_of(caller)):
        return True
    return not await asyncio.to_thread(services_of(caller).knows, token)


async def turn_away_strangers(caller: HTTPConnection) -> None:
    """Any route not listed here is shut to them, so a new one is shut from the first."""
    method, path = caller.scope.get("method"), caller.scope["path"]
    if (method in ("GET", "HEAD") and _TO_READ.fullmatch(path)) or not await is_stranger(caller):
        return
    if method != "POST" or not _TO_GET_IN.fullmatch(path):
        raise NotAllowed(
            Message("by_invitation", "You have no seat here. Join a game with its code.")
        )
    services_of(caller).limits.spend("guesses", address_of(caller))
