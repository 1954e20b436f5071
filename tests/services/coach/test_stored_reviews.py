"""A review is shown as it was stored, whichever version it is in."""

import json
from contextlib import closing

import pytest

from ohhell.formats.encoding import plain
from ohhell.services.coach import stored_review
from ohhell.services.container import Services
from tests.support import SAMPLES, ohhell, refusal
from tests.support.history import OwnServer, sql
from tests.support.reviews import RECORD, RELEASED, SHOWN, STORED
from tests.support.server import until

VERSIONS = {
    "released": (RELEASED, RELEASED),
    "sentences, with stand-ins": (SHOWN, SHOWN),
    "messages": (STORED, SHOWN),
}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with OwnServer(tmp_path_factory.mktemp("server")) as running:
        running.lift_limits()
        yield running


def store(server, review):
    server.empty().add(RECORD)
    row = RECORD["id"], json.dumps(review["players"]), json.dumps(review)
    sql(server.folder, "INSERT INTO reviews VALUES (?, ?, ?)", *row)


def stored_in(folder):
    return [json.loads(text) for (text,) in sql(folder, "SELECT review FROM reviews")]


def ask(server):
    return server.post(f"/api/history/games/{RECORD['id']}/review", headers=server.owner)


def with_reason(reason):
    return STORED | {"decisions": [STORED["decisions"][0] | {"reason": reason}]}


@pytest.mark.parametrize(("stored", "shown"), VERSIONS.values(), ids=VERSIONS)
def test_it_is_shown_as_stored_and_a_backup_carries_it(
    server, tmp_path, data_folder, stored, shown
):
    store(server, stored)
    assert ask(server).json()["review"] == shown
    ohhell("backup", tmp_path / "backup", OHHELL_DATA=str(server.folder))
    ohhell("restore", tmp_path / "backup")
    assert json.loads(ohhell("review", RECORD["id"], "--json").stdout) == shown
    assert stored_in(server.folder) == stored_in(data_folder) == [stored]


def test_a_review_is_stored_as_the_sample_is(server):
    server.empty().add(RECORD)
    with closing(Services(server.folder)) as services:
        services.reviews.keep(RECORD["id"], stored_review.read(STORED))
    assert stored_in(server.folder) == [STORED]


def test_a_reason_whose_code_is_retired_still_opens():
    reason = {"code": "long_retired", "template": "Duck with the {card}.", "values": {"card": "2C"}}
    (decision,) = plain(stored_review.read(with_reason(reason)))["decisions"]
    assert decision["reason"] == "Duck with the 2C."


@pytest.mark.parametrize(
    "damaged",
    [
        with_reason({"code": "cut_short"}),
        with_reason({"code": "unfilled", "template": "Duck with the {card}.", "values": {}}),
        STORED | {"decisions": [7]},
    ],
)
def test_a_damaged_review_is_as_good_as_none(damaged):
    assert stored_review.read(damaged) is None


def test_a_review_from_a_later_release_is_refused_and_kept(server):
    store(server, later := STORED | {"version": stored_review.VERSION + 1})
    answer = ask(server)
    assert (answer.status_code, "later release" in answer.json()["detail"]) == (409, True)
    assert "later release" in refusal("review", RECORD["id"], OHHELL_DATA=str(server.folder))
    puzzle = server.post("/api/puzzles/own", {"name": "Ann"}, headers=server.owner)
    assert (puzzle.status_code, stored_in(server.folder)) == (404, [later])


def test_a_server_carries_on_from_the_rounds_that_it_finds(server):
    text = (SAMPLES / "review-version-2-unfinished.json").read_text("utf-8")
    server.empty().add(RECORD)
    sql(server.folder, "INSERT INTO reviews VALUES (?, '[]', ?)", RECORD["id"], text)
    assert ask(server).json() == {"done": 1, "total": 2, "review": None}
    review = until(lambda: ask(server).json()["review"], 200, pause=0.2)
    first = [each for each in SHOWN["decisions"] if each["round"] == 1]
    assert (review["decisions"][: len(first)], review["decisions"][-1]["round"]) == (first, 2)
