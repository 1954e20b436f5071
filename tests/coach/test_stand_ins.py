import json
import sqlite3
from contextlib import closing
from random import Random

import pytest

from ohhell import Game, Record, Rules, bot, review
from ohhell.bots import play_out
from tests.support.server import until


def test_a_review_charges_nobody_with_a_stand_ins_moves():
    rng, bots = Random(3), [bot("random", 1), bot("steady", 1), bot("steady", 2)]
    game = play_out(Game.start(Rules(schedule=(4, 5)), ["Ann", "Ben", "Cy"], rng), bots, rng)
    own = review(Record.of(game))
    worst = max((each for each in own["decisions"] if each["player"] == 0), key=lambda d: d["cost"])
    assert worst["mark"] in ("mistake", "blunder")
    assert (type(own), type(worst["reason"])) == (dict, str)

    written = Record.of(game).to_dict()
    written["rounds"][worst["round"] - 1]["stand_in_moves"] = [worst["step"]]
    excused = review(Record.from_dict(written))
    assert excused["decisions"] == [each for each in own["decisions"] if each != worst]
    ann, before = excused["players"][0], own["players"][0]
    assert ann["lost"] == pytest.approx(before["lost"] - worst["cost"], abs=0.11)
    assert (ann["luck"], ann["stand_in_moves"]) == (before["luck"], 1)
    assert [each.items() <= worst.items() for each in excused["stand_in_moves"]] == [True]


def game_with_a_stand_in(server, name):
    """Its id. The second player hands over their seat before their first move."""
    ann = server.create(rules={"schedule": [3], "min_players": 2})
    guest = server.join(ann, name)
    assert ann.send("start").status_code == 200
    assert guest.send("stand_in", member=guest.member).status_code == 200
    ann.finish()
    return ann.id


def reviewed(server, game_id):
    path = f"/api/history/games/{game_id}/review"
    return until(lambda: server.post(path, {}, headers=server.owner).json()["review"], 200)


def store_as_the_first_release_did(server, game_id, *, with_a_review):
    """Its record named no stand-in, and its review took the second player's bid for a blunder."""
    with closing(sqlite3.connect(server.folder / "ohhell.sqlite3", timeout=60)) as db, db:
        (text,) = db.execute("SELECT record FROM games WHERE id = ?", [game_id]).fetchone()
        record = json.loads(text)
        record["rounds"][0].pop("stand_in_moves", None)
        db.execute("UPDATE games SET record = ? WHERE id = ?", [json.dumps(record), game_id])
        if not with_a_review:
            return
        old = review(Record.from_dict(record))
        for each in (old, *old["players"]):
            each.pop("stand_in_moves", None)
        bid = next(each for each in old["decisions"] if each["player"] == 1)
        bid |= {"mark": "blunder", "cost": 9.0}
        old["players"][1] |= {"lost": 9.0, "blunders": 1}
        row = [game_id, json.dumps(old["players"]), json.dumps(old)]
        db.execute("INSERT INTO reviews (game_id, players, review) VALUES (?, ?, ?)", row)


@pytest.mark.parametrize("stored", ["today", "unreviewed by the first release"])
def test_the_review_of_a_table_judges_only_a_persons_own_moves(server, stored):
    game_id = game_with_a_stand_in(server, "Away")
    if stored != "today":
        store_as_the_first_release_did(server, game_id, with_a_review=False)
    found = reviewed(server, game_id)
    assert {each["player"] for each in found["decisions"]} == {0}
    away = found["players"][1]
    assert (away["lost"], away["blunders"], away["stand_in_moves"]) == (0, 0, 4)


def test_a_stored_blunder_by_a_stand_in_is_no_puzzle(server):
    game_id = game_with_a_stand_in(server, "Absent")
    store_as_the_first_release_did(server, game_id, with_a_review=True)
    answer = server.post("/api/puzzles/own", {"name": "Absent"}, headers=server.owner)
    assert (answer.status_code, "No review has found" in answer.text) == (404, True)


def test_a_stored_review_is_shown_as_it_was_stored(server):
    game_id = game_with_a_stand_in(server, "Asleep")
    store_as_the_first_release_did(server, game_id, with_a_review=True)
    assert reviewed(server, game_id)["players"][1]["lost"] == 9.0
