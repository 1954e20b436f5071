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


@pytest.mark.parametrize(("asking", "worked", "kept"), [(True, ROUNDS, 1), (False, 3, 0)])
def test_a_long_review_goes_on_only_while_somebody_asks(monkeypatch, asking, worked, kept):
    record = TABLES.replayed(long_games.table_log(ROUNDS)).record()
    rounds, reviews, clock = [], [], reviewing.time.monotonic

    async def review():
        freed = asyncio.Event()

        async def run(job):
            rounds.append(job)
            if asking:
                under_way.progress(record.id)
            return {}

        @contextmanager
        def place(caller, seconds):
            yield run
            freed.set()

        under_way = reviewing.Reviewing(
            SimpleNamespace(keep=lambda _, review: reviews.append(review)),
            SimpleNamespace(place=place, workers=[1]),
        )
        under_way.begin(record, None)
        await freed.wait()
        assert under_way.progress(record.id) is None

    slow = SimpleNamespace(monotonic=lambda: clock() + 120 * len(rounds))
    monkeypatch.setattr(reviewing, "time", slow)
    monkeypatch.setattr(reviewing, "put_together", lambda _, parts: parts)
    asyncio.run(review())
    assert (len(rounds), len(reviews)) == (worked, kept)


def test_a_sheet_that_has_been_shown_does_not_stay_in_memory():
    sheet = Sheet.blank(Rules(), ["Ann", "Ben", "Cy"])
    assert sheet_view(sheet) is sheet_view(sheet)
    shown = weakref.ref(sheet)
    del sheet
    assert shown() is None
