from contextlib import closing

import pytest

from ohhell.core.refusals import NotFound
from ohhell.services.container import Services
from tests.support.history import sql
from tests.support.tables import Party


def statuses(server, game_id, headers):
    path = f"/api/history/games/{game_id}"
    listed = server.get("/api/history", headers=headers).json()["games"]
    return len(listed), {
        server.get(path, headers=headers).status_code,
        server.get(f"{path}/export.json", headers=headers).status_code,
    }


def finish(host, *guests):
    """The host leaves the rest to stand-ins, and plays on."""
    for guest in guests:
        host.send("stand_in", member=guest.member)
    host.finish()


def removed_with_keys_kept(server, host, guest):
    """As games were first stored."""
    kept = sql(server.folder, "SELECT digest, game_id, member FROM keys")
    assert host.send("remove", member=guest.member).status_code == 200
    for key in kept:
        sql(server.folder, "INSERT OR IGNORE INTO keys VALUES (?, ?, ?)", *key)


@pytest.fixture
def ann(server):
    return server.create("Ann", rules={"schedule": [1, 1, 1]}, bots=["novice"])


@pytest.mark.parametrize("when", ["before the game", "during it"])
def test_someone_who_was_removed_has_no_history_of_the_game(server, ann, when):
    ben = server.join(ann, "Ben")
    if when == "during it":
        ann.send("start")
    removed_with_keys_kept(server, ann, ben)
    ann.send("start")
    finish(ann)
    assert statuses(server, ann.id, ann.headers) == (1, {200})
    assert statuses(server, ann.id, ben.headers) == (0, {404})
    assert ben.get("/record").status_code == 403
    for what, body in (("review", None), ("again", {"round": 1, "step": 0})):
        path = f"/api/history/games/{ann.id}/{what}"
        assert server.post(path, body, headers=ben.headers).status_code == 404


def test_a_latecomer_has_the_history_only_if_they_were_let_in(server, ann):
    ann.send("start")
    ben, cy = server.join(ann, "Ben"), server.join(ann, "Cy")
    assert ann.send("admit", member=cy.member).status_code == 200
    while cy.view()["phase"] != "over":
        for player in (ann, cy):
            if (view := player.view())["turn"]:
                player.move(view)
    assert statuses(server, ann.id, cy.headers) == (1, {200})
    assert statuses(server, ann.id, ben.headers) == (0, {404})
    assert (cy.get("/record").status_code, ben.get("/record").status_code) == (200, 403)


def test_joining_again_gives_no_hands_to_someone_who_was_removed(server, ann):
    ben = server.join(ann, "Ben")
    ann.send("start")
    ann.send("remove", member=ben.member)
    assert server.join(ann, "Benjamin").get("/record").status_code == 403


def test_a_device_with_another_seat_keeps_the_game(server, ann):
    ben, cy = server.join(ann, "Ben"), server.join(ann, "Cy")
    both = "INSERT INTO keys SELECT digest, game_id, ? FROM keys WHERE member = ?"
    sql(server.folder, both, ben.member, cy.member)
    ann.send("start")
    removed_with_keys_kept(server, ann, ben)
    finish(ann, cy)
    assert statuses(server, ann.id, cy.headers) == (1, {200})


def test_postgresql_reads_the_log_alike(postgres, tmp_path):
    with closing(Services(tmp_path, postgres.new_database())) as services:
        party = Party(services, schedule=[1, 1])
        party.join("Di")
        party.send("Ann", "remove", member=party.member("Cy"))
        party.play()
        assert services.history.record(party.id, party.tokens["Ben"]).sheet.is_over
        for name in ("Cy", "Di"):
            with pytest.raises(NotFound):
                services.history.record(party.id, party.tokens[name])
