import sys

import pytest

from ohhell.core.refusals import Conflict
from ohhell.pad.events import Undone
from ohhell.pad.state import PADS
from tests.support.long_games import jobs, pad_log


@pytest.fixture(scope="module")
def games():
    return jobs(20), jobs(200)


def lines_run(job):
    lines = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        return count

    job()  # Whatever is worked out once for all games is no part of the cost.
    tracer = sys.gettrace()
    sys.settrace(count)
    try:
        job()
    finally:
        sys.settrace(tracer)
    return lines


@pytest.mark.parametrize("job", jobs(2))
def test_ten_times_the_rounds_is_ten_times_the_work(games, job):
    short, long = (lines_run(each[job]) for each in games)
    # The two games have different cards, which is worth a little either way.
    assert long < 10.3 * short


def test_a_long_pad_undoes_as_far_back_as_its_stored_log_may_ask():
    taps = pad_log(100)
    undone = PADS.replayed([*taps, *[{"type": "undo"}] * 501])
    assert undone.sheet == PADS.replayed(taps[:-501]).sheet
    with pytest.raises(Conflict, match="nothing to undo"):
        undone.after(Undone())
