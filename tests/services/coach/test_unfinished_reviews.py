"""A review that was cut off carries on from the rounds that are done."""

import json
from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from ohhell import Record
from ohhell.services.coach import jobs, stored_review
from ohhell.services.coach.reviews import work_out
from tests.support import SAMPLES, ohhell
from tests.support.history import sql
from tests.support.reviews import RECORD, STORED

UNFINISHED = json.loads((SAMPLES / "review-version-2-unfinished.json").read_text("utf-8"))
GAME = Record.from_dict(RECORD)


@pytest.fixture
def store(services, data_folder):
    services.history.add([GAME])
    row = "REPLACE INTO reviews VALUES (?, '[]', ?)"
    return lambda review: sql(data_folder, row, GAME.id, json.dumps(review))


def stored_in(folder):
    ((text,),) = sql(folder, "SELECT review FROM reviews")
    return json.loads(text)


def test_the_rounds_are_stored_as_the_sample_is_and_count_as_no_review(
    services, store, data_folder
):
    services.reviews.keep_rounds(GAME, stored_review.rounds_done(GAME, UNFINISHED))
    assert stored_in(data_folder) == UNFINISHED
    assert jobs.awaits_review(services, GAME.id, None)
    assert services.history.statistics().players[0].points_lost == []


def test_the_terminal_carries_on_where_it_was_stopped(services, store):
    asked, part = [], stored_review.rounds_done(GAME, UNFINISHED)[0]

    def submit(_, wanted):
        asked.append(wanted.number)
        job = Future()
        job.set_exception(KeyboardInterrupt()) if asked == [1, 2] else job.set_result(part)
        return job

    review = [GAME, SimpleNamespace(submit=submit), 0, lambda: None, services.reviews]
    with pytest.raises(KeyboardInterrupt):
        work_out(*review)
    assert work_out(*review) == services.reviews.kept(GAME.id)
    assert asked == [1, 2, 2]


@pytest.mark.parametrize(
    "damage", [{"fingerprint": "of another game"}, {"round": 3}, {"luck": [0]}, {"decisions": 7}]
)
def test_a_round_that_does_not_fit_the_game_is_done_again(services, store, damage):
    store(UNFINISHED | {"rounds": [UNFINISHED["rounds"][0] | damage]})
    assert services.reviews.rounds_done(GAME) == {}


def test_a_finished_review_outlasts_a_late_round_and_a_restore_brings_it_back(
    services, store, data_folder, tmp_path
):
    services.reviews.keep(GAME.id, stored_review.read(STORED))
    services.reviews.keep_rounds(GAME, stored_review.rounds_done(GAME, UNFINISHED))
    ohhell("backup", tmp_path / "backup")
    store(UNFINISHED)
    ohhell("restore", tmp_path / "backup")
    assert stored_in(data_folder) == STORED
