"""What nobody wants any more is neither worked out nor kept in memory."""

import asyncio
import weakref
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from ohhell import Rules, Sheet
from ohhell.services.coach import reviewing
from ohhell.table.sheet_view import sheet_view
from ohhell.table.state import TABLES
from tests.support import long_games

ROUNDS = 6


@pytest.mark.parametrize(("asking", "worked"), [(True, [1, 3, 4, 5, 6]), (False, [1, 3, 4])])
def test_a_long_review_goes_on_only_while_somebody_asks(monkeypatch, asking, worked):
    """Its second round was done before."""
    record = TABLES.replayed(long_games.table_log(ROUNDS)).record()
    rounds, kept, clock = [], [], reviewing.time.monotonic

    async def review():
        freed = asyncio.Event()

        async def run(job):
            rounds.append(job.args[0].number)
            if asking:
                under_way.progress(record.id)
            return {}

        @contextmanager
        def place(caller, seconds):
            yield run
            freed.set()

        under_way = reviewing.Reviewing(
            SimpleNamespace(keep_rounds=lambda _, done: kept.append(len(done))),
            SimpleNamespace(place=place, workers=[1]),
        )
        under_way.begin(record, {1: {}}, None)
        await freed.wait()
        assert under_way.progress(record.id) is None

    slow = SimpleNamespace(monotonic=lambda: clock() + 120 * len(rounds))
    monkeypatch.setattr(reviewing, "time", slow)
    asyncio.run(review())
    assert (rounds, kept) == (worked, list(range(2, 2 + len(worked))))


def test_a_sheet_that_has_been_shown_does_not_stay_in_memory():
    sheet = Sheet.blank(Rules(), ["Ann", "Ben", "Cy"])
    assert sheet_view(sheet) is sheet_view(sheet)
    shown = weakref.ref(sheet)
    del sheet
    assert shown() is None
