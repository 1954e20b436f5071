"""Routes for creating, joining and playing at a table."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import BaseModel, Field, RootModel

from ohhell.core.refusals import NotFound
from ohhell.core.rules import Rules
from ohhell.core.rules.explain import explain
from ohhell.eventlog.draft import Snapshot
from ohhell.formats.encoding import encoded
from ohhell.formats.records import record_json
from ohhell.formats.shapes import RecordJson
from ohhell.table.commands import React, Say, TableCommand
from ohhell.table.seat_keys import members_after, members_of, record_for
from ohhell.table.state import Table
from ohhell.table.views import TableToResume, TableView, table_view, to_resume
from ohhell.web.api.bodies import RulesKeys, Token
from ohhell.web.callers import (
    RetryKey,
    address_of,
    limited,
    live_of,
    remember_device,
    services_of,
    token_of,
)
from ohhell.web.direct_route import DirectRoute
from ohhell.web.encoding import json_answer
from ohhell.web.sockets import stream

router = APIRouter(prefix="/api", tags=["tables"])


class NewTable(BaseModel, strict=True):
    name: str
    rules: RulesKeys = "family"
    bots: list[str] = []
    chairs: int = Field(0, ge=0, description="Bots take whichever are still empty at the start.")
    start: bool = Field(False, description="Deal at once, with nobody else to join.")


class Watching(BaseModel, strict=True):
    code: str


class Joining(Watching):
    name: str


class SeatLinkOrder(BaseModel, strict=True):
    member: int = Field(description="An id from the view's `people`.")


class RulesInWords(RootModel[dict[str, str]]):
    """A paragraph under each heading."""


@dataclass(frozen=True)
class SeatLink:
    token: str


@dataclass(frozen=True)
class Admission:
    id: str
    token: str


@dataclass(frozen=True)
class LetIn(Admission):
    kind: Literal["night"] | None = None
    """Left out where the code was a table's."""


@dataclass(frozen=True)
class OpenedTable(Admission):
    code: str


def at_table(request: Request, table_id: str) -> tuple[Table, list[int]]:
    """The table, and the members for whom the caller stands."""
    snapshot = services_of(request).tables.journal.snapshot(table_id)
    members = members_of(snapshot, token_of(request))
    live_of(request).presence.hear(table_id, members)
    return snapshot.state, members


async def command_table(
    table_id: str, command: Annotated[TableCommand, Field(discriminator="type")], request: Request
) -> Response:
    """Do something at the table. The view comes back once it is stored."""
    services, token = services_of(request), token_of(request)
    if isinstance(command, Say | React):
        services.limits.spend("messages", hash(token))
    snapshot = await services.tables.obey_on_loop(table_id, token, command)
    members = members_after(snapshot, token, command)
    live_of(request).presence.hear(table_id, members)
    return json_answer(table_view(snapshot.state, members))


router.add_api_route(
    "/tables/{table_id}/commands",
    command_table,
    methods=["POST"],
    response_model=TableView,
    route_class_override=DirectRoute,
)


@router.post("/tables", status_code=201, dependencies=[limited("tables")])
def create_table(
    body: NewTable, request: Request, response: Response, idempotency_key: RetryKey = None
) -> OpenedTable:
    """Open a table, and take its first seat as the host."""
    table, token = services_of(request).tables.create(
        body.name,
        Rules.from_dict(body.rules),
        body.bots,
        chairs=body.chairs,
        start=body.start,
        device=remember_device(request, response),
        retry_key=idempotency_key,
    )
    return OpenedTable(table.id, token, table.code)


@router.post("/join", status_code=201, response_model_exclude_none=True)
def join_table(
    body: Joining, request: Request, response: Response, idempotency_key: RetryKey = None
) -> LetIn:
    """Take a seat at the table with this code. During a game, the host then deals you in."""
    return _get_in(body.code, body.name, request, response, idempotency_key)


@router.post("/watch", status_code=201, response_model_exclude_none=True)
def spectate(
    body: Watching, request: Request, response: Response, idempotency_key: RetryKey = None
) -> LetIn:
    """Watch the table with this code, and see only what is public."""
    return _get_in(body.code, None, request, response, idempotency_key)


def _get_in(
    code: str, name: str | None, request: Request, response: Response, retry_key: str | None
) -> LetIn:
    services, address = services_of(request), address_of(request)
    # Over the limit even a right code is refused, or the guessing could go on.
    services.limits.spend("guesses", address, share=0)
    device = remember_device(request, response)
    if night := services.nights.with_code(code):
        return LetIn(night.id, services.nights.join(night.id, name, device, retry_key), "night")
    try:
        table, token = services.tables.join(code, name, device, retry_key)
    except NotFound:
        services.limits.spend("guesses", address)
        raise
    return LetIn(table.id, token)


@router.get("/tables")
def games_to_resume(request: Request) -> list[TableToResume]:
    """The unfinished games in which the caller has a seat, newest first."""
    token = token_of(request)
    return list(map(to_resume, services_of(request).tables.unfinished(token))) if token else []


@router.get("/tables/{table_id}", response_model=TableView)
def view_table(table_id: str, request: Request) -> Response:
    """All that the caller's seat may know."""
    return json_answer(table_view(*at_table(request, table_id)))


@router.get("/tables/{table_id}/record", response_model=RecordJson)
def table_record(table_id: str, request: Request) -> Response:
    """The record of the finished rounds."""
    return json_answer(record_json(record_for(*at_table(request, table_id))))


@router.get("/tables/{table_id}/rules", response_model=RulesInWords)
def table_rules(table_id: str, request: Request) -> Response:
    """The rules of this table, in plain words."""
    table, _ = at_table(request, table_id)
    return json_answer(explain(table.rules, table.size))


@router.post("/tables/{table_id}/links", status_code=201)
def make_link(
    table_id: str, body: SeatLinkOrder, request: Request, idempotency_key: RetryKey = None
) -> SeatLink:
    """Another token for your own seat. The host can ask for anyone's, which ends their old ones."""
    tables = services_of(request).tables
    return SeatLink(tables.link(table_id, token_of(request), body.member, idempotency_key))


@router.post("/tables/{table_id}/keys", status_code=204)
def follow_seat_link(
    table_id: str,
    body: Token,
    request: Request,
    response: Response,
    idempotency_key: RetryKey = None,
) -> None:
    """Let this browser into the seat that the token of a link opens. That spends the link."""
    services = services_of(request)
    # If the answer is lost, its cookie is too, and the retry must be given the same one.
    if_new = services.access.token_for(idempotency_key, "device", body.token)
    services.tables.admit(table_id, body.token, remember_device(request, response, if_new))


@router.websocket("/tables/{table_id}/live")
async def watch_table(table_id: str, socket: WebSocket) -> None:
    """The view, at once and after every change."""
    token, journal = token_of(socket), services_of(socket).tables.journal
    members = members_of(await asyncio.to_thread(journal.snapshot, table_id), token)
    with live_of(socket).watching(table_id, min(members, default=None)) as watcher:

        async def view_of(snapshot: Snapshot[Table]) -> bytes:
            watcher.members = members_of(snapshot, token)
            return encoded(table_view(snapshot.state, watcher.members))

        # Read again, now that no change can be missed.
        first = await asyncio.to_thread(journal.snapshot, table_id)
        live_of(socket).presence.hear(table_id, members_of(first, token))
        await stream(socket, first, watcher, view_of)
