import pytest

from ohhell.core.refusals import Conflict, NotAllowed
from tests.support.server import until
from tests.support.tables import Party


def test_hints_in_company_are_the_hosts_choice_and_everyone_is_told(services):
    party = Party(services, schedule=[3])
    party.join(None)
    mover = party.table.member_in(party.table.waiting_for[0]).name

    def hint(name):
        return services.tables.position_for_hint(party.id, party.tokens[name])[0]

    with pytest.raises(NotAllowed, match="not turned hints on"):
        hint(mover)
    party.send("Ann", "configure", hints=True)
    assert hint(mover) == hint(mover) == party.table.game.position()
    assert [each["text"] for each in party.view(None)["talk"]] == [f"{mover} asked for a hint."]
    with pytest.raises(NotAllowed):
        hint(None)
    with pytest.raises(Conflict):
        hint("Ann" if mover != "Ann" else "Ben")


def test_only_a_finished_game_of_ones_own_is_reviewed_or_tried_again(server):
    ann, stranger = server.create(rules={"schedule": [2]}, chairs=3, start=True), server.create()

    def ask(player, what, body=None):
        return server.post(f"/api/history/games/{ann.id}/{what}", body, headers=player.headers)

    first = {"round": 1, "step": 0}
    assert (ask(ann, "review").status_code, ask(ann, "again", first).status_code) == (404, 404)
    ann.finish()
    assert (ask(stranger, "review").status_code, ask(stranger, "again", first).status_code) == (
        404,
        404,
    )
    assert ask(ann, "review").json() == {"done": 0, "total": 1, "review": None}
    review = until(lambda: ask(ann, "review").json()["review"], 200)
    assert len(review["decisions"]) >= 3
    assert ask(ann, "review").json()["yours"] == [0]
    habits = [
        server.post("/api/history/habits", {"name": "Ann"}, headers=each.headers).json()
        for each in (ann, stranger)
    ]
    assert [each["games_needed"] for each in habits] == [2, 3]
    assert ask(ann, "again", first | {"moves": [9]}).status_code == 422
