"""The reviews that a server is working out. Each is kept, so it goes on when its caller leaves."""

import asyncio
import logging
from contextlib import ExitStack
from functools import partial
from typing import Any

from ohhell.coach.review import parts_of, put_together, review_part
from ohhell.core.record import Record
from ohhell.services.queues import Caller, Queue, Run
from ohhell.services.refusals import Conflict
from ohhell.services.reviews import Reviews

Json = dict[str, Any]

SECONDS_A_CARD = 0.03

log = logging.getLogger(__name__)


class Reviewing:
    """For use on the event loop."""

    def __init__(self, reviews: Reviews, queue: Queue) -> None:
        self._reviews, self._queue = reviews, queue
        self._under_way: dict[str, tuple[asyncio.Task[None], list[Json | None]]] = {}
        self._failed: set[str] = set()

    def progress(self, game_id: str) -> Json | None:
        """How far the review has come, if it is under way."""
        if game_id not in self._under_way:
            return None
        _, parts = self._under_way[game_id]
        return {"done": len(parts) - parts.count(None), "total": len(parts), "review": None}

    def begin(self, record: Record, caller: Caller) -> None:
        game_id = record.id or ""
        if game_id in self._failed:
            self._failed.discard(game_id)
            raise Conflict("The review could not be finished. Ask for it again.")
        if game_id in self._under_way:
            return
        cards, place = sum(len(round_.plays) for round_ in record.rounds), ExitStack()
        run = place.enter_context(self._queue.place(caller, SECONDS_A_CARD * cards))
        parts: list[Json | None] = [None] * len(record.rounds)
        task = asyncio.create_task(self._work_out(record, run, parts))
        task.add_done_callback(lambda _: place.close())
        self._under_way[game_id] = task, parts

    def close(self) -> None:
        for task, _ in self._under_way.values():
            task.cancel()

    async def _work_out(self, record: Record, run: Run, parts: list[Any]) -> None:
        async def take_rounds() -> None:
            # One round at a time for each worker, so that other callers' turns come between them.
            for index, part in to_do:
                parts[index] = await run(partial(review_part, part))

        try:
            to_do = enumerate(parts_of(record, 0))
            async with asyncio.TaskGroup() as group:
                for _ in self._queue.workers:
                    group.create_task(take_rounds())
            await asyncio.to_thread(lambda: self._reviews.keep(record, put_together(record, parts)))
        except Exception as error:
            log.error("A review failed with %s.", type(error).__name__)
            self._failed.add(record.id or "")
        finally:
            del self._under_way[record.id or ""]
