"""A pad's view as JSON: at once for any usual game, and from a worker for a very long one."""

import asyncio
from collections.abc import Callable
from functools import partial

from fastapi import Request, WebSocket
from fastapi.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from ohhell.formats.encoding import as_json
from ohhell.pad.state import Pad
from ohhell.services.runtime.queues import Busy
from ohhell.web.callers import live_of, services_of
from ohhell.web.slow import caller_of, queued, queues_of, while_connected

MOST_CELLS_AT_ONCE = 1000
SECONDS_A_CELL = 1e-5


async def view(request: Request, pad: Pad, role: int) -> bytes:
    job = _viewing(request, pad, role)
    if not (seconds := _seconds_if_long(pad)):
        return job()
    return await queued(request, queues_of(request).pads, job, seconds)


async def view_after(request: Request, pad: Pad, role: int, change: Callable[[], Pad]) -> bytes:
    """A long pad takes its place before it is changed, since storing it is slow too."""
    if not (seconds := _seconds_if_long(pad)):
        return await view(request, await run_in_threadpool(change), role)
    with queues_of(request).pads.place(caller_of(request), seconds) as run:

        async def in_turn() -> bytes:
            async with live_of(request).changing_a_long_pad:
                return await run(_viewing(request, await run_in_threadpool(change), role))

        return await while_connected(request, in_turn())


async def view_for_socket(socket: WebSocket, pad: Pad, role: int) -> bytes:
    """A socket has nobody to ask again for it, so it waits for room."""
    job = _viewing(socket, pad, role)
    while seconds := _seconds_if_long(pad):
        try:
            with queues_of(socket).pads.place(caller_of(socket), seconds) as run:
                return await run(job)
        except Busy as busy:
            await asyncio.sleep(busy.seconds)
    return job()


def _viewing(caller: HTTPConnection, pad: Pad, role: int) -> Callable[[], bytes]:
    return partial(as_json, services_of(caller).pads.showing(pad, role).view)


def _seconds_if_long(pad: Pad) -> float | None:
    sheet = pad.sheet
    penalties = sum(len(line.adjustments) for line in sheet.lines)
    cells = len(sheet.schedule) * len(sheet.players) + penalties
    return SECONDS_A_CELL * cells if cells > MOST_CELLS_AT_ONCE else None
