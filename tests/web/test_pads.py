import pytest

from tests.support.pads import Keeper
from tests.support.server import bearer


@pytest.fixture
def pad(server):
    keeper = Keeper(server)
    assert keeper.enter(0, [1, 0, 1], [1, 0, 0]).json()["scores"] == [11, 10, 0]
    return keeper


def test_the_rounds_to_come_are_sent_ahead(server):
    view = Keeper(server, rules="judgement").view()
    ahead = [
        (each["cards"], each["dealer"], each["trump"], each["order"]) for each in view["rounds"][:2]
    ]
    assert ahead == [(1, 2, "S", [0, 1, 2]), (2, 0, "D", [1, 2, 0])]
    assert view["points"]["1"] == [[10, 0], [0, 11]]


def test_a_broken_rule_is_a_warning_that_can_be_overruled_and_stays_marked(pad):
    assert "the hook forbids" in pad.enter(1, [1, 1, 0]).json()["detail"]
    assert pad.enter(1, [1, 1, 0], [1, 0, 0], overrule=True).status_code == 200
    assert pad.record().to_dict()["rounds"][1]["overruled"] == ["hook", "tricks"]


def test_two_scorekeepers_never_overwrite_each_other_unawares(pad):
    seen = pad.view()["edition"]
    pad.enter(1, [2])
    clash = pad.enter(1, [1])
    assert (clash.status_code, clash.json()["detail"]) == (
        409,
        "Someone else has put 2 for Ann's bid in round 2, and you put 1.",
    )
    assert pad.send("undo", edition=seen).status_code == 409
    assert pad.enter(1, [1], overwrite=True).json()["rounds"][1]["bids"] == [1, None, None]


def test_an_entry_that_is_sent_twice_goes_in_once(pad):
    first = pad.enter(1, [2], id="queued").json()
    assert pad.enter(1, [2], id="queued").json() == first


def test_undo_and_redo_cover_every_change(pad):
    before = pad.view()
    pad.send("adjust", round=0, player=1, points=-5, note="revoke")
    after = pad.send("join", name="Di", start="average").json()
    assert after["scores"] == [11, 5, 0, 5]
    pad.send("undo")
    assert pad.send("undo").json()["rounds"] == before["rounds"]
    pad.send("redo")
    assert pad.send("redo").json()["rounds"] == after["rounds"]


def test_a_misdeal_is_dealt_again_by_the_same_dealer(pad):
    before = pad.view()["rounds"]
    pad.enter(1, [2, 1])
    assert pad.send("misdeal").json()["rounds"] == before


def test_a_game_is_ended_now_and_its_tie_played_off(pad):
    pad.send("adjust", round=0, player=1, points=1)
    pad.enter(1, [2])
    assert pad.send("end").json()["winners"] == [0, 1]
    assert pad.send("play_off").json()["rounds"][-1]["tie_break"]
    assert pad.enter(1, [0, 1, 1], [0, 1, 0]).json()["winners"] == [1]
    assert pad.record().sheet.winners == (1,)


def test_those_who_watch_can_change_nothing(pad, server):
    watcher = bearer(pad.view()["links"]["watch"])
    assert list(server.get(pad.path, headers=watcher).json()["links"]) == ["watch"]
    assert pad.send("end", headers=watcher).status_code == 403
    assert server.get(pad.path, headers=bearer("guess")).status_code == 403


def test_only_the_owner_sees_and_changes_the_whole_history(pad, server):
    stranger, game = bearer("a stranger"), f"/api/history/games/{pad.id}"
    assert server.get("/api/history", headers=stranger).json()["games"] == []
    assert server.get(game, headers=stranger).status_code == 404
    for method, path in [
        ("GET", "/api/history/stats"),
        ("GET", "/api/history/export.csv"),
        ("POST", "/api/history/import?name=a.csv"),
        ("DELETE", game),
    ]:
        assert server.request(method, path, headers=stranger).status_code == 403
