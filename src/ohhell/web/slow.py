"""How a route hands slow work to a queue, and drops it if the caller hangs up."""

import asyncio
from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any, TypeVar

from fastapi import Request, Response
from starlette.requests import HTTPConnection

from ohhell.core.refusals import Conflict
from ohhell.formats.encoding import as_json
from ohhell.services.runtime.queues import Caller, Queue, Queues
from ohhell.text.message import Message
from ohhell.web.callers import address_of, live_of, token_of
from ohhell.web.encoding import encoded_answer

T = TypeVar("T")


def queues_of(connection: HTTPConnection) -> Queues:
    return live_of(connection).queues


def caller_of(connection: HTTPConnection) -> Caller:
    return Caller(address_of(connection), hash(token_of(connection)))


async def queued(request: Request, queue: Queue, job: Callable[[], T], seconds: float = 0) -> T:
    """What a job gives, in another process. `seconds` is a guess at how long it takes."""
    with queue.place(caller_of(request), seconds) as run:
        return await while_connected(request, run(job))


async def queued_json(
    request: Request, queue: Queue, job: Callable[[], object], seconds: float = 0
) -> Response:
    return encoded_answer(await queued(request, queue, partial(as_json, job), seconds))


async def while_connected(request: Request, work: Coroutine[Any, Any, T]) -> T:
    """For a request whose body has been read."""

    async def hang_up() -> None:
        while (await request.receive())["type"] != "http.disconnect":
            pass

    working, gone = asyncio.create_task(work), asyncio.create_task(hang_up())
    try:
        await asyncio.wait([working, gone], return_when=asyncio.FIRST_COMPLETED)
        if not working.done():
            raise Conflict(Message("caller_gone", "Nobody is waiting for the answer."))
        return working.result()
    finally:
        working.cancel()
        gone.cancel()
