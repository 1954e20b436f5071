"""Who is asking: a program with a token, or a browser with its device's cookie."""

import ipaddress
import re
from contextlib import suppress
from typing import Annotated, Any

from fastapi import Depends, Header, Request, Response
from starlette.requests import HTTPConnection

from ohhell.core.refusals import Unproven
from ohhell.services.access import new_token
from ohhell.services.container import Services
from ohhell.services.runtime.live import Live
from ohhell.text.message import Message
from ohhell.web.sharing.door import Door

COOKIE = "ohhell_device"
LONGEST_COOKIE_LIFE = 400 * 24 * 3600  # Browsers allow no more.


def services_of(connection: HTTPConnection) -> Services:
    services: Services = connection.app.state.services
    return services


def live_of(connection: HTTPConnection) -> Live:
    live: Live = connection.app.state.live
    return live


def door_of(connection: HTTPConnection) -> Door:
    door: Door = connection.app.state.door
    return door


def address_of(connection: HTTPConnection) -> str:
    """A home has a whole IPv6 network to itself, so that counts as one address."""
    host = connection.client.host if connection.client else ""
    if ":" in host and "." not in host:
        with suppress(ValueError):
            return str(ipaddress.ip_network((host, 64), strict=False))
    return host


def limited(name: str) -> Any:
    """For a route's `dependencies`: each call counts against a limit of the caller's address."""

    async def spend(request: Request) -> None:
        services_of(request).limits.spend(name, address_of(request))

    return Depends(spend)


def _require_owner(request: Request) -> None:
    services_of(request).access.require_owner(token_of(request))


def _guest(request: Request) -> str | None:
    if not (token := token_of(request)):
        raise Unproven(Message("no_game_here_yet", "This browser has played no game here yet."))
    return None if services_of(request).access.is_owner(token) else token


def _retry_key(
    request: Request,
    idempotency_key: Annotated[
        str | None, Header(description="A retry with the same key adds nothing. Use a random one.")
    ] = None,
) -> str | None:
    return services_of(request).access.retry_key(idempotency_key, address_of(request))


RetryKey = Annotated[str | None, Depends(_retry_key)]
OWNER_ONLY = [Depends(_require_owner)]
Guest = Annotated[str | None, Depends(_guest)]
"""The token that limits which games the caller sees, or None for the owner."""


def token_of(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else _device_of(connection)


def remember_device(
    connection: HTTPConnection, response: Response, if_new: str | None = None
) -> str:
    """The browser's own token, which opens every seat that it has taken."""
    device = _device_of(connection) or if_new or new_token()
    response.set_cookie(
        COOKIE,
        device,
        max_age=LONGEST_COOKIE_LIFE,
        httponly=True,
        samesite="lax",
        secure=connection.url.scheme == "https",
    )
    return device


def _device_of(connection: HTTPConnection) -> str | None:
    device = connection.cookies.get(COOKIE, "")
    return device if re.fullmatch(r"[\w-]{43,64}", device, re.ASCII) else None
