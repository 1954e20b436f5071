"""Routes about the server itself: its health, its owner, and who can reach it."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from ohhell.services import prints
from ohhell.services.limits import LIMITS
from ohhell.web.api.bodies import Token
from ohhell.web.callers import OWNER_ONLY, remember_device, services_of, token_of
from ohhell.web.network.listening import Network
from ohhell.web.slow import queued, queues_of

LONGEST_LINK = 160
"""In bytes. A longer text takes so long to draw that it waits its turn among the prints."""

router = APIRouter(tags=["server"])


@router.get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@router.get("/api/server")
def about_server(request: Request, response: Response) -> dict[str, Any]:
    """Whether the caller is the owner, and the server's addresses on the home network."""
    remember_device(request, response)
    network: Network = request.app.state.network
    return {
        "owner": services_of(request).access.is_owner(token_of(request)),
        "lan": network.lan_urls(),
    }


@router.post("/api/server/owner", status_code=204)
def claim_server(claim: Token, request: Request, response: Response) -> None:
    """Make this browser the owner's, with the token from the owner's link."""
    access = services_of(request).access
    access.require_owner(claim.token)
    access.make_owner(remember_device(request, response))


@router.get("/api/server/lan", dependencies=OWNER_ONLY)
async def about_home_network(request: Request) -> dict[str, Any]:
    """This computer's addresses, with the one for links first. For the owner only."""
    network: Network = request.app.state.network
    opened = network.open_addresses()
    return {
        "addresses": [
            {"address": each.address, "adapter": each.adapter, "open": each in opened}
            for each in (*opened, *network.other_addresses())
        ],
        "remembered": bool(network.known),
        "everywhere": network.everywhere,
    }


@router.post("/api/server/lan", dependencies=OWNER_ONLY)
async def open_to_home_network(
    request: Request,
    address: Annotated[str | None, Query(description="The one for links and QR codes.")] = None,
) -> dict[str, list[str]]:
    """Let phones in, now and whenever this computer is on this network. For the owner only."""
    network: Network = request.app.state.network
    await network.open_to_lan(address)
    return {"lan": network.lan_urls()}


@router.delete("/api/server/lan", status_code=204, dependencies=OWNER_ONLY)
async def close_to_home_network(request: Request) -> None:
    """Shut the phones out, and forget every network. For the owner only."""
    network: Network = request.app.state.network
    await network.close_to_lan()


@router.get("/api/server/limits", dependencies=OWNER_ONLY)
def rate_limits(request: Request) -> list[dict[str, Any]]:
    """Each rate limit, as a number a minute. For the owner only."""
    return [
        {"name": name, "words": str(LIMITS[name].words), "per_minute": number}
        for name, number in services_of(request).limits.per_minute.items()
    ]


@router.post("/api/server/limits", status_code=204, dependencies=OWNER_ONLY)
def change_rate_limits(per_minute: dict[str, int], request: Request) -> None:
    """Change some of the limits, by name. For the owner only."""
    services_of(request).limits.change(per_minute)


@router.get(
    "/api/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
async def qr_code(
    text: Annotated[str, Query(min_length=1, max_length=300)], request: Request
) -> Response:
    """A link, as a picture for a phone's camera."""
    job = partial(prints.qr_code, text)
    if len(text.encode()) <= LONGEST_LINK:
        picture = await run_in_threadpool(job)
    else:
        picture = await queued(request, queues_of(request).prints, job)
    return Response(picture, media_type="image/svg+xml")
