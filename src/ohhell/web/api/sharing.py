"""Routes for the public link."""

from dataclasses import dataclass

from fastapi import APIRouter, Request, Response
from fastapi.concurrency import run_in_threadpool

from ohhell.text.message import Message
from ohhell.web.callers import OWNER_ONLY, door_of, services_of, token_of
from ohhell.web.encoding import json_answer
from ohhell.web.sharing.door import WHO_SEES_WHAT
from ohhell.web.sharing.strangers import is_stranger
from ohhell.web.sharing.tunnel import State

router = APIRouter(prefix="/api/server/share", tags=["server"])


@dataclass(frozen=True)
class Sharing:
    state: State
    link: str | None
    problem: Message | None
    """For the owner."""
    notice: Message
    """What goes through whom."""
    stranger: bool
    """Whether the caller came by the link, and has yet to join a game."""


@router.get("", response_model=Sharing)
async def about_sharing(request: Request) -> Response:
    """The link for far-away friends, if there is one."""
    owner = await run_in_threadpool(services_of(request).access.is_owner, token_of(request))
    stranger, status = await is_stranger(request), door_of(request).status
    problem = status.problem if owner else None
    return json_answer(Sharing(status.state, status.link, problem, WHO_SEES_WHAT, stranger))


@router.post("", dependencies=OWNER_ONLY, status_code=204)
async def start_sharing(request: Request) -> None:
    """Start a tunnel, whose link comes in a few seconds. For the owner only."""
    await door_of(request).open()


@router.delete("", dependencies=OWNER_ONLY, status_code=204)
async def stop_sharing(request: Request) -> None:
    """End the tunnel, and its link for good. For the owner only."""
    await door_of(request).close()
