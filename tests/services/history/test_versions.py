"""Deleting, bringing back, and importing a game that the history has another version of."""

import json
import uuid

import pytest

from tests.support import ohhell
from tests.support.history import PAPER, won_by_the_first
from tests.support.pads import Keeper

AS_WRITTEN, CORRECTED = ["Ann", "Björn", "Cy"], ["Ann", "Björn", "Cyrus"]
RENAME = {"names": json.dumps({"Cy": "Cyrus"})}


@pytest.fixture
def game(server):
    return server.bring_in(PAPER.read_bytes())["games"][0]["id"]


def again(server, **params):
    answer = server.bring_in(PAPER.read_bytes(), **params)
    return answer["new"], answer.get("different")


def renamed_on_the_pad(server, game, names):
    server.owners("POST", f"/games/{game}/pad")
    command = {"id": uuid.uuid4().hex, "type": "rename", "edition": 1, "names": names}
    assert server.post(f"/api/pads/{game}/commands", command, headers=server.owner).is_success


def test_deleted_games_are_listed_until_they_are_brought_back(server, game):
    server.add(won_by_the_first("kept", "Di", "Ed"))
    server.owners("DELETE", f"/games/{game}")
    assert (server.names("/deleted"), server.names()) == ([AS_WRITTEN], [["Di", "Ed"]])
    listed = ohhell("history", "--deleted").stdout
    assert (game in listed, "kept" in listed, "--restore" in listed) == (True, False, True)
    assert server.get("/api/history/deleted").status_code == 401
    server.owners("POST", f"/games/{game}/restore")
    assert server.names("/deleted") == []


def test_a_deleted_game_says_so_only_to_those_who_could_open_it(server):
    pad, other = Keeper(server), Keeper(server)
    server.owners("DELETE", f"/games/{pad.id}")
    for keeper, said in ((pad, "under Deleted games"), (other, "no such game")):
        # A link's token is no key, so a browser has to follow it first.
        cookie = server.get("/api/server").cookies["ohhell_device"]
        browser = {"Cookie": f"ohhell_device={cookie}"}
        server.post(f"{keeper.path}/keys", {"token": keeper.link.split(".")[1]}, headers=browser)
        answer = server.get(f"/api/history/games/{pad.id}", headers=browser)
        assert (answer.status_code, said in answer.json()["detail"]) == (404, True)


def test_a_deleted_sheet_imported_with_a_name_corrected_is_the_corrected_game(server, game):
    server.owners("DELETE", f"/games/{game}")
    assert again(server, **RENAME)[0] == 1
    assert server.read(f"/games/{game}")["players"] == CORRECTED
    assert again(server, **RENAME) == (0, 0)
    (old,) = server.read("/deleted")["games"]
    server.owners("POST", f"/games/{old['id']}/restore")
    assert server.read(f"/games/{old['id']}/export.json")["players"] == AS_WRITTEN


def test_a_deleted_sheet_imported_with_its_scoring_corrected_is_the_corrected_game(server, game):
    server.owners("DELETE", f"/games/{game}")
    preview = server.bring_in(PAPER.read_bytes(), scoring="wizard")["games"][0]["sheet"]
    assert server.read()["games"][0]["scores"] == preview["totals"] != [66, 45, 45]


def test_a_deleted_sheet_imported_unchanged_comes_back(server, game):
    server.owners("DELETE", f"/games/{game}")
    assert again(server) == (1, 0)
    assert (server.names(), server.names("/deleted")) == ([AS_WRITTEN], [])


def test_a_game_in_the_history_gives_way_only_when_asked(server, game):
    assert again(server, **RENAME) == (0, 1)
    assert again(server, **RENAME, replace=True, save=False) == (1, 0)
    assert server.names() == [AS_WRITTEN]
    assert again(server, **RENAME, replace=True) == (1, 0)
    assert again(server, **RENAME, replace=True) == (0, 0)
    assert (server.names(), server.names("/deleted")) == ([CORRECTED], [AS_WRITTEN])
    assert again(server, replace=True) == (1, 0)
    assert (server.names(), server.names("/deleted")) == ([AS_WRITTEN], [CORRECTED])


def test_what_was_changed_on_the_pad_is_kept(server, game):
    on_the_pad = ["Annie", "Björn", "Cy"]
    renamed_on_the_pad(server, game, on_the_pad)
    assert again(server)[0] == 0
    server.owners("DELETE", f"/games/{game}")
    (added,) = server.bring_in(PAPER.read_bytes(), **RENAME)["games"]
    assert server.names() == [CORRECTED]
    assert server.read(f"/games/{added['id']}")["players"] == CORRECTED
    assert (again(server, **RENAME), again(server)) == ((0, 0), (0, 1))
    server.owners("POST", f"/games/{game}/restore")
    assert sorted(server.names()) == [CORRECTED, on_the_pad]
    assert server.get(f"/api/pads/{game}", headers=server.owner).json()["players"] == on_the_pad


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_the_terminal_says_what_became_of_a_correction(request, database):
    url = "" if database == "sqlite" else request.getfixturevalue("postgres").new_database()

    def run(*arguments):
        return " ".join(ohhell(*arguments, OHHELL_DATABASE=url).stdout.split())

    run("import", PAPER)
    kept = run("import", PAPER, "--rename", "Cy=Cyrus")
    assert "added 0" in kept
    assert "--replace" in kept
    assert "--deleted" in run("import", PAPER, "--rename", "Cy=Cyrus", "--replace")
    assert [game["players"] for game in json.loads(run("history", "--json"))] == [CORRECTED]
