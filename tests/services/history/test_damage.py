import json

import pytest

from tests.support import ohhell
from tests.support.history import sql, won_by_the_first

BAD = won_by_the_first("bad", "Cy", "Di")


def with_second_round(**changes):
    return json.dumps(BAD | {"rounds": [BAD["rounds"][0], BAD["rounds"][1] | changes]})


DAMAGE = {
    "cut short": json.dumps(BAD)[:200],
    "not text": b"\xff\xfe\xfd",
    "a list": "[]",
    "a number": "7",
    "null": "null",
    "no rounds": json.dumps({key: BAD[key] for key in BAD if key != "rounds"}),
    "an unknown winner": json.dumps(BAD | {"winners": [5]}),
    "no such day": json.dumps(BAD | {"date": "soon"}),
    "a bid in words": with_second_round(bids=["one", 1]),
    "no points": with_second_round(points=[None, 0]),
    "a stranger's seat": with_second_round(seats=[0, 9]),
}


@pytest.fixture
def server(server):
    server.add(won_by_the_first("good", "Ann", "Ben"), BAD)
    return server


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_routes_name_a_damaged_game_and_go_on(server, damage):
    server.store("bad", DAMAGE[damage])
    page, figures = server.read(), server.read("/stats")
    assert ([game["id"] for game in page["games"]], page["damaged"]) == (["good"], ["bad"])
    assert [player["name"] for player in figures["players"]] == ["Ann", "Ben"]
    assert (figures["games"], figures["damaged"]) == (1, ["bad"])
    export = server.owners("GET", "/export.json")
    assert [game["id"] for game in export.json()] == ["good"]
    assert export.headers["Damaged-Games"] == "bad"
    alone = server.get("/api/history/games/bad", headers=server.owner)
    assert (alone.status_code, "bad is damaged" in alone.json()["detail"]) == (422, True)
    server.owners("DELETE", "/games/bad")
    assert (server.read()["damaged"], server.read("/deleted")["damaged"]) == ([], ["bad"])


def test_damage_that_takes_a_replay_to_find_is_left_out_of_an_export(server):
    server.store("bad", with_second_round(tricks=[0, 1]))
    assert [game["id"] for game in server.read("/export.json")] == ["good"]
    assert server.read("/damaged") == ["bad"]


def test_the_commands_name_a_damaged_game_and_go_on(server, tmp_path):
    server.store("bad", DAMAGE["cut short"])
    file = tmp_path / "all.csv"
    for command in (["history"], ["stats"], ["export", "-o", file]):
        result = ohhell(*command)
        assert (result.returncode, "--delete bad" in result.stderr) == (0, True), result.stderr
        assert "Ann" in (file.read_text("utf-8") if "export" in command else result.stdout)
    assert "damaged" not in ohhell("history", "--delete", "bad").stderr


def test_a_damaged_game_can_be_replaced_from_its_file(server):
    server.store("bad", DAMAGE["cut short"])
    assert server.bring_in(json.dumps(BAD), replace=True)["new"] == 1
    assert (sorted(server.names()), server.read()["damaged"]) == (
        [["Ann", "Ben"], ["Cy", "Di"]],
        [],
    )


def test_a_damaged_review_does_not_stop_the_statistics(server):
    sql(server.folder, "INSERT INTO reviews VALUES ('good', '[{', '{')")
    assert server.read("/stats")["games"] == 2


@pytest.mark.parametrize("damage", ["cut short", "not text"])
@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_damaged_game_stops_no_backup_and_no_restore(server, request, tmp_path, damage, database):
    server.store("bad", DAMAGE[damage])
    sql(server.folder, "INSERT INTO reviews VALUES ('good', '[{', '{')")
    assert "2 games" in ohhell("backup", tmp_path / "backup").stdout
    url = "" if database == "sqlite" else request.getfixturevalue("postgres").new_database()
    elsewhere = {"OHHELL_DATA": str(tmp_path / "new"), "OHHELL_DATABASE": url}
    ohhell("restore", tmp_path / "backup", **elsewhere)
    listed = ohhell("history", **elsewhere)
    assert ("Ann" in listed.stdout, "bad is damaged" in listed.stderr) == (True, True)


def test_a_restore_mends_a_damaged_game(server, tmp_path):
    ohhell("backup", tmp_path / "backup")
    server.store("bad", DAMAGE["cut short"])
    assert "Restored 1 game" in ohhell("restore", tmp_path / "backup").stdout
    assert server.read("/games/bad/export.json") == BAD
