"""A review, which goes on a round at a time for as long as its page asks after it.

The other worker does one job at a time, so a game that is begun meanwhile waits for one round.
"""

import asyncio
import time
from functools import partial

from ohhell.bots.pace import to_a_time
from ohhell.coach.review import review_part
from ohhell.coach.review_parts import ReviewedPart, parts_of
from ohhell.core.record import Record
from ohhell.pocket.phone import Phone
from ohhell.pocket.request import Request
from ohhell.services.coach import jobs
from ohhell.services.coach.review_views import ReviewProgress

UNASKED_SECONDS = 2


class _UnderWay:
    def __init__(self, phone: Phone, record: Record, done: dict[int, ReviewedPart]) -> None:
        self._phone, self._record, self._done = phone, record, done
        self._task: asyncio.Task[None] | None = None

    def go_on(self) -> ReviewProgress:
        self._asked = time.monotonic()
        if (task := self._task) and task.done():
            self._task = None
            task.result()  # A failure is told once, and then it is tried again.
        self._task = self._task or asyncio.create_task(self._work())
        return ReviewProgress(done=len(self._done), total=len(self._record.rounds), review=None)

    async def _work(self) -> None:
        for part in parts_of(self._record, 0, but=self._done):
            if time.monotonic() - self._asked > UNASKED_SECONDS:
                break
            reviewed = await self._phone.think(partial(to_a_time, partial(review_part, part)))
            done = self._done | {part.number - 1: reviewed}
            await self._phone.do(partial(self._keep, done))
            self._done = done
        _under_way.pop(self._record.id or "", None)

    def _keep(self, done: dict[int, ReviewedPart]) -> None:
        self._phone.services.reviews.keep_rounds(self._record, done)


_under_way: dict[str, _UnderWay] = {}


def review(phone: Phone, request: Request, game_id: str) -> ReviewProgress:
    if game_id not in _under_way:
        if not jobs.awaits_review(phone.services, game_id, None):
            return jobs.ready_review(phone.services, game_id, None, phone.device)
        _under_way[game_id] = _UnderWay(phone, *jobs.review_so_far(phone.services, game_id))
    return _under_way[game_id].go_on()
