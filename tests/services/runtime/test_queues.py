import asyncio
import os
import time
from contextlib import ExitStack, closing
from functools import partial

import psutil
import pytest

from ohhell import InvalidRules, Rules
from ohhell.core.refusals import Conflict
from ohhell.services.runtime import queues
from ohhell.services.runtime.queues import Busy, Caller, Queue

ANN, BEN, CY = Caller("home", "Ann"), Caller("home", "Ben"), Caller("home", "Cy")
ENDLESS = partial(time.sleep, 600)


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(queues, "GRACE_SECONDS", 0.1)
    with closing(Queue("Prints", share=10, deadline=600)) as made:
        yield made


async def ask(queue, caller, job):
    with queue.place(caller, 0) as run:
        return await run(job)


async def ended(pid):
    async with asyncio.timeout(60):
        while psutil.pid_exists(pid):
            await asyncio.sleep(0.01)


def room(queue, places, caller, seconds):
    """How many more such jobs are taken, and the refusal after them."""
    taken = 0
    with pytest.raises(Busy) as refusal:
        for taken in range(1000):  # noqa: B007
            places.enter_context(queue.place(caller, seconds))
    return taken, str(refusal.value)


@pytest.mark.parametrize(("seconds", "fit"), [(1000, 1), (4, 3), (0.5, 20), (0.25, 40)])
def test_a_share_holds_seconds_of_work_rather_than_requests(queue, seconds, fit):
    for _ in range(2):
        with ExitStack() as places:
            assert room(queue, places, ANN, seconds)[0] == fit


def test_a_device_an_address_and_the_whole_queue_each_have_their_bound(queue):
    with ExitStack() as places:
        fill = partial(room, queue, places, seconds=1000)
        assert fill(ANN) == (1, "Prints: you have too many waiting. Try again in 10 seconds.")
        assert fill(BEN)[0] == 1
        assert fill(CY)[1].startswith("Prints: your address has too many waiting.")
        assert [fill(Caller(f"away {n}", None))[0] for n in range(5)] == [1, 1, 1, 1, 0]


def test_whoever_has_had_least_goes_first(queue):
    async def order():
        served = []

        async def serve(caller):
            await ask(queue, caller, os.getpid)
            served.append(caller.device)

        await asyncio.gather(*map(serve, [ANN, ANN, ANN, BEN, Caller("away", "Di")]))
        return served

    assert asyncio.run(order()) == ["Ann", "Di", "Ben", "Ann", "Ann"]


def test_work_that_nobody_waits_for_is_stopped_or_never_begun(queue, tmp_path):
    async def walk_away():
        worker = await ask(queue, ANN, os.getpid)
        jobs = ENDLESS, (tmp_path / "begun").touch
        asked = [asyncio.create_task(ask(queue, ANN, job)) for job in jobs]
        for _ in range(5):
            await asyncio.sleep(0)
        for task in asked:
            task.cancel()
        await ended(worker)
        assert await ask(queue, ANN, os.getpid) != worker

    asyncio.run(walk_away())
    assert not (tmp_path / "begun").exists()


def test_the_work_and_the_wait_each_have_a_deadline(monkeypatch):
    monkeypatch.setattr(queues, "GRACE_SECONDS", 1)

    async def overrun():
        with closing(Queue("Prints", share=10, deadline=0.5)) as queue:
            asked = ask(queue, ANN, ENDLESS), ask(queue, BEN, os.getpid)
            return await asyncio.gather(*asked, return_exceptions=True)

    assert [str(refusal) for refusal in asyncio.run(overrun())] == [
        "Prints: that took too long. Try again in 30 seconds.",
        "Prints: the server is too busy. Try again in 30 seconds.",
    ]


def test_an_idle_worker_ends(queue, monkeypatch):
    monkeypatch.setattr(queues, "IDLE_SECONDS", 0.1)

    async def idle():
        await ended(await ask(queue, ANN, os.getpid))
        assert await ask(queue, ANN, partial(abs, -1)) == 1

    asyncio.run(idle())


def test_a_job_that_fails_or_dies_costs_only_that_job(queue, caplog):
    async def fail():
        with pytest.raises(InvalidRules, match="no preset"):
            await ask(queue, ANN, partial(Rules.preset, "nonesuch"))
        with pytest.raises(RuntimeError):
            await ask(queue, ANN, partial(int, "ace of spades"))
        with pytest.raises(Conflict, match="interrupted"):
            await ask(queue, ANN, partial(os._exit, 1))
        assert await ask(queue, ANN, partial(abs, -1)) == 1

    asyncio.run(fail())
    assert "ValueError" in caplog.text and "spades" not in caplog.text
