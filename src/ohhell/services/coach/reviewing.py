"""The reviews that a server is working out, for as long as somebody asks after them."""

import asyncio
import logging
import time
from collections import deque
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial

from ohhell.coach.review import review_part
from ohhell.coach.review_parts import ReviewedPart, parts_of
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.services.coach.review_views import ReviewProgress
from ohhell.services.coach.reviews import Reviews
from ohhell.services.runtime.queues import Caller, Queue, Run
from ohhell.text.message import Message

SECONDS_A_CARD = 0.03
UNASKED_SECONDS = 300
"""A usual review is seen through even if its caller leaves at once. A long one stops, to go on."""

log = logging.getLogger(__name__)


@dataclass
class _UnderWay:
    total: int
    parts: dict[int, ReviewedPart]
    asked: float = field(default_factory=time.monotonic)


class Reviewing:
    """For use on the event loop."""

    def __init__(self, reviews: Reviews, queue: Queue) -> None:
        self._reviews, self._queue = reviews, queue
        self._under_way: dict[str, _UnderWay] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._failed: set[str] = set()

    def progress(self, game_id: str) -> ReviewProgress | None:
        """How far the review has come, if it is under way."""
        if not (review := self._under_way.get(game_id)):
            return None
        review.asked = time.monotonic()
        return ReviewProgress(done=len(review.parts), total=review.total, review=None)

    def begin(self, record: Record, done: dict[int, ReviewedPart], caller: Caller) -> None:
        """`done` has the rounds that need not be worked out again."""
        game_id = record.id or ""
        if game_id in self._failed:
            self._failed.discard(game_id)
            raise Conflict(
                Message("review_failed", "The review could not be finished. Ask for it again.")
            )
        if game_id in self._under_way:
            return
        cards = sum(len(each.plays) for at, each in enumerate(record.rounds) if at not in done)
        place = ExitStack()
        run = place.enter_context(self._queue.place(caller, SECONDS_A_CARD * cards))
        self._under_way[game_id] = review = _UnderWay(len(record.rounds), done)
        self._tasks.add(task := asyncio.create_task(self._work_out(record, run, review)))
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: place.close())

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _work_out(self, record: Record, run: Run, review: _UnderWay) -> None:
        async def take_rounds() -> None:
            # One round at a time for each worker, so that other callers' turns come between them.
            while to_do and time.monotonic() - review.asked < UNASKED_SECONDS:
                part = to_do.popleft()
                reviewed = await run(partial(review_part, part))
                async with keeping:  # A round counts as done once it is stored.
                    done = review.parts | {part.number - 1: reviewed}
                    await asyncio.to_thread(self._reviews.keep_rounds, record, done)
                    review.parts = done

        try:
            to_do, keeping = deque(parts_of(record, 0, but=review.parts)), asyncio.Lock()
            async with asyncio.TaskGroup() as group:
                for _ in self._queue.workers:
                    group.create_task(take_rounds())
        except Exception as error:
            log.error("A review failed with %s.", type(error).__name__)
            self._failed.add(record.id or "")
        finally:
            del self._under_way[record.id or ""]
