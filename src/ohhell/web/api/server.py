"""Routes about the server itself: its health, its owner, and who can reach it."""

from dataclasses import dataclass
from functools import partial
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.concurrency import run_in_threadpool

from ohhell.services import prints
from ohhell.services.limits import RateLimit
from ohhell.web.api.bodies import Token
from ohhell.web.callers import OWNER_ONLY, door_of, remember_device, services_of, token_of
from ohhell.web.downloads import a_file
from ohhell.web.encoding import json_answer
from ohhell.web.network.listening import HomeNetwork, Network
from ohhell.web.slow import queued, queues_of

LONGEST_LINK = 160
"""In bytes. A longer text takes so long to draw that it waits its turn among the prints."""

router = APIRouter(tags=["server"])


@dataclass(frozen=True)
class Health:
    status: Literal["ok"]


@dataclass(frozen=True)
class AboutServer:
    owner: bool
    lan: list[str]


@dataclass(frozen=True)
class HomeLinks:
    lan: list[str]


def _network_of(request: Request) -> Network:
    network: Network = request.app.state.network
    return network


@router.get("/healthz", response_model=Health)
async def health() -> Response:
    return json_answer(Health("ok"))


@router.get("/api/server", response_model=AboutServer)
def about_server(request: Request) -> Response:
    """Whether the caller is the owner, and the server's addresses on the home network."""
    owner = services_of(request).access.is_owner(token_of(request))
    lan = [] if door_of(request).let_in(request) else _network_of(request).lan_urls()
    answer = json_answer(AboutServer(owner, lan))
    remember_device(request, answer)
    return answer


@router.post("/api/server/owner", status_code=204)
def claim_server(claim: Token, request: Request, response: Response) -> None:
    """Make this browser the owner's, with the token from the owner's link."""
    access = services_of(request).access
    access.require_owner(claim.token)
    access.make_owner(remember_device(request, response))


@router.get("/api/server/lan", dependencies=OWNER_ONLY, response_model=HomeNetwork)
async def about_home_network(request: Request) -> Response:
    """This computer's addresses, with the one for links first. For the owner only."""
    return json_answer(_network_of(request).describe())


@router.post("/api/server/lan", dependencies=OWNER_ONLY, response_model=HomeLinks)
async def open_to_home_network(
    request: Request,
    address: Annotated[str | None, Query(description="The one for links and QR codes.")] = None,
) -> Response:
    """Let phones in, now and whenever this computer is on this network. For the owner only."""
    network = _network_of(request)
    await network.open_to_lan(address)
    return json_answer(HomeLinks(network.lan_urls()))


@router.delete("/api/server/lan", status_code=204, dependencies=OWNER_ONLY)
async def close_to_home_network(request: Request) -> None:
    """Shut the phones out, and forget every network. For the owner only."""
    await _network_of(request).close_to_lan()


@router.get("/api/server/limits", dependencies=OWNER_ONLY, response_model=list[RateLimit])
def rate_limits(request: Request) -> Response:
    """Each rate limit, as a number a minute. For the owner only."""
    return json_answer(services_of(request).limits.in_force())


@router.post("/api/server/limits", status_code=204, dependencies=OWNER_ONLY)
def change_rate_limits(per_minute: dict[str, int], request: Request) -> None:
    """Change some of the limits, by name. For the owner only."""
    services_of(request).limits.change(per_minute)


@router.get("/api/qr.svg", response_class=Response, responses=a_file("svg"))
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
