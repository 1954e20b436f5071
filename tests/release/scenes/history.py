"""What the owner does between games."""

import json
from random import Random

from ohhell import Game, Record, Rules
from tests.release.clients import Pad, cookie, new_device, ok
from tests.support import SAMPLES
from tests.support.server import until

CABIN = {"top": 7, "game_name": "Oh Pshaw", "trump": ["spades", "none"], "scoring": "blackout"}
SLIP = "Cards,Nde bid,Nde tricks,Oz bid,Oz tricks\n1,1,1,1,0\n2,0,1,1,1\n"
SEASON = {"name": "Long ago", "first_day": "2020-01-01", "last_day": "2020-12-31", "least_games": 1}


def reviewed(server, game_id):
    """The answer that has the review in it."""

    def ready():
        answer = ok(server.post(f"/api/history/games/{game_id}/review", headers=server.owner))
        return answer["review"] and answer

    return until(ready, 300)


def imported(server, name, content=None, **query):
    """The id of the file's game, once it is in the history."""
    query = {"name": name, "save": True, **query}
    content = content or (SAMPLES / "sheets" / name).read_bytes()
    options = {"params": query, "content": content, "headers": server.owner}
    return ok(server.request("POST", "/api/history/import", **options))["games"][0]["id"]


def game_with_blunders(server):
    """The id of a seeded game, so that its review has the same in it each time."""
    rng = Random(1)
    game = Game.start(Rules().replace(schedule=[3, 2]), ["Gil", "Hal", "Ivy"], rng)
    while not game.is_over:
        game = game.move(game.position().legal[-1]) if game.round else game.deal(rng)
    return imported(server, "game.json", json.dumps(Record.of(game).to_dict()))


def old_sheet_on_the_pad(server):
    game_id, device = imported(server, "unfinished.csv"), new_device(server)
    ok(server.post(f"/api/history/games/{game_id}/pad", headers=server.owner | cookie(device)))
    return Pad(server, f"/api/pads/{game_id}", {"the owner's laptop": device})


def deleted_game(server):
    pad = Pad.opened(server, "Ben", "Di", schedule=(1,))
    pad.finish()
    ok(server.request("DELETE", f"/api/history/games/{pad.id}", headers=server.owner))
    return pad


def person(server, name):
    """The address of whoever has that name."""
    people = ok(server.get("/api/history/people", headers=server.owner))["people"]
    return f"/api/history/people/{next(each['id'] for each in people if each['name'] == name)}"


def two_johns(server):
    """Each played Mo once, in the season."""
    for day, bids in (("2020-03-01", [1, 1]), ("2020-04-01", [0, 0])):
        rounds = [{"cards": 1, "bids": bids, "tricks": [1, 0]}]
        record = {"format": 1, "date": day, "rules": {"schedule": [1]}, "rounds": rounds}
        game_id = imported(server, "game.json", json.dumps(record | {"players": ["John", "Mo"]}))
    other = {"games": [game_id], "name": "John B"}
    ok(server.post(f"{person(server, 'John')}/games", other, headers=server.owner))


def housekeeping(server):
    imported(server, "paper.csv", names='{"Cy": "Cyrus"}', scoring="basic")
    imported(server, "slip.csv", SLIP)
    imported(server, "slip.csv", SLIP, names='{"Nde": "Ned"}', replace=True)
    for path, body in (
        ("/api/history/spellings", {"spelling": "Cyrus", "name": "Cy"}),
        ("/api/history/seasons", SEASON),
        ("/api/rules/saved", {"name": "Cabin", "rules": CABIN}),
    ):
        ok(server.post(path, body, headers=server.owner))
