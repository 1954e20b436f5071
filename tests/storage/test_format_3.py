"""The sample has the events that format 3 added, and the pad's in their second form."""

import pytest

from tests.release.clients import cookie, new_device, ok
from tests.release.lists import differences, read
from tests.release.stored import games_on, records, unpacked, views
from tests.support import SAMPLES
from tests.support.server import Server

SHOWN = read(SAMPLES / "database-format-3.json")
KEYS = {"games": SHOWN.pop("games")}


@pytest.fixture
def server(data_folder):
    with Server(unpacked(SAMPLES / "database-format-3.sql", data_folder)) as running:
        yield running


def test_it_shows_all_that_it_did(server):
    today = views(games_on(server, KEYS)) | records(server)
    assert list(differences(SHOWN, today)) == []


def test_its_games_are_carried_on(server):
    games = games_on(server, KEYS)

    table = games["table_with_links"]
    spent = {"token": table.tokens["Ben's link, spent"]}
    stranger = cookie(new_device(server))
    assert server.post(f"{table.path}/keys", spent, headers=stranger).status_code == 403
    table.tokens["Ann"] = table.follow(table.tokens["Ann's link, not followed"])
    assert table.play()["phase"] == "over"

    for who in ("Ben", "Di"):
        games["table_that_people_left"].send(who, "play_again")
    assert games["awaited_rematch"].view("Ben")["phase"] == "bidding"

    pad = games["pad_with_every_edit"]
    assert pad.send("redo")["winners"] and not pad.send("undo")["winners"]
    view = pad.enter(1, tricks=[2, None, 0])
    assert view["starts"][3] == (view["scores"][0] + view["scores"][2]) / 2
    assert pad.finish()["winners"]

    (replaced,) = ok(server.get("/api/history/deleted", headers=server.owner))["games"]
    ok(server.post(f"/api/history/games/{replaced['id']}/restore", headers=server.owner))
