import json

import pytest
from websockets.exceptions import InvalidStatus

from ohhell import Record
from tests.support.server import Server, bearer

SHORT = {"schedule": [2, 1]}


def two_people(server, rules=SHORT):
    ann = server.create(rules=rules)
    ben = server.join(ann, "Ben")
    assert ann.send("start").status_code == 200
    return (ann, ben) if ann.view()["turn"] else (ben, ann)


def test_a_game_is_played_to_a_record_that_replays_and_then_again(server):
    ann = server.create(rules=SHORT, bots=["steady", "random"])
    assert (ann.view()["phase"], ann.view()["position"]) == ("lobby", None)
    ann.send("start")
    view = ann.finish()
    record = Record.from_dict(ann.get("/record").json())
    assert (list(record.sheet.totals), record.bots) == (view["scores"], (None, "steady", "random"))
    rematch = ann.send("rematch").json()["rematch"]
    assert ann.send("rematch").json()["rematch"] == rematch
    assert (
        server.get(f"/api/tables/{rematch}", headers=ann.headers).json()["players"]
        == view["players"]
    )


def test_bots_take_the_chairs_that_friends_leave_empty(server):
    ann = server.create(chairs=4)
    server.join(ann, "Robin")
    assert ann.send("start").json()["players"] == ["Ann", "Robin", "Wren", "Finch"]


def test_a_repeated_command_changes_nothing(server):
    first, _ = two_people(server)
    view = first.view()
    assert first.move(view, id="once").json() == first.move(view, id="once").json()


def test_a_refused_move_changes_nothing(server):
    first, second = two_people(server)
    view = first.view()
    assert first.move(view, move=7).status_code == 422
    assert first.move(view, turn="0").status_code == 409
    assert second.move(view).json() == {"detail": "It is not your turn.", "code": "not_your_turn"}
    assert first.view() == view


def test_another_sealed_bid_does_not_make_a_move_stale(server):
    first, second = two_people(server, "oh-heck")
    view = second.view()
    first.move()
    assert second.view()["bids"] == [None, None]
    assert second.move(view).json()["bids"] == [0, 0]


def test_a_seat_needs_its_own_token(server):
    ann, stranger = server.create(), server.create()
    for path in (ann.path, f"{ann.path}/record"):
        assert server.get(path).status_code == 401
        assert server.get(path, headers=stranger.headers).status_code == 403
        assert server.get(path, headers=bearer(ann.code)).status_code == 403
    with pytest.raises(InvalidStatus, match="403"), ann.live(additional_headers=stranger.headers):
        pass
    assert server.join(ann, "Ben").send("start").status_code == 403


def test_tokens_are_not_stored(server):
    ann = server.create()
    assert not any(ann.token.encode() in file.read_bytes() for file in server.folder.iterdir())


def test_a_retry_seats_nobody_twice(server):
    def twice(path, body):
        answers = [server.post(path, body, headers={"Idempotency-Key": "k1"}).json() for _ in "12"]
        assert answers[0] == answers[1]
        return answers[0]

    table = twice("/api/tables", {"name": "Ann"})
    ben = twice("/api/join", {"code": table["code"].lower(), "name": "Ben"})
    assert server.get(f"/api/tables/{ben['id']}", headers=bearer(ben["token"])).json()[
        "players"
    ] == ["Ann", "Ben"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"bots": ["steady"] * 10}, "2 to 10 players, not 11"),
        ({"bots": ["stedy"]}, "Did you mean 'steady'"),
        ({"bots": [""]}, "A bot's level"),
        ({"rules": "/etc/hostname"}, "no preset"),
        ({"name": " "}, "A name must have 1 to 40"),
        ({"name": 7}, "“Name” must be text, not 7."),
    ],
)
def test_a_bad_table_is_refused_with_the_cause(server, body, cause):
    answer = server.post("/api/tables", {"name": "Ann", **body})
    assert answer.status_code == 422
    assert cause in answer.json()["detail"]


def test_the_socket_sends_the_view_at_once_and_after_every_change(server):
    first, second = two_people(server)
    with second.live() as socket:
        assert json.loads(socket.recv(30)) == second.view()
        first.move()
        assert json.loads(socket.recv(30)) == second.view()


def test_after_kill_9_the_game_carries_on_from_the_same_card(tmp_path):
    with Server(tmp_path) as server:
        ann = server.create(rules={"schedule": [5]}, chairs=4, start=True)
        ann.move()
        ann.move()
        before = ann.my_turn()
        server.kill()
        server.start()
        assert ann.view() == before
        assert ann.move(before, id="kept").status_code == 200
        server.kill()
        server.start()
        assert ann.move(before, id="kept").status_code == 200
        ann.finish()
        plays = ann.get("/record").json()["rounds"][0]["plays"]
        assert plays[: len(before["plays"])] == before["plays"] != []
