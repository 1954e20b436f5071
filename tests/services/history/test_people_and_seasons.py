"""People and seasons, as the routes and the terminal offer them."""

import json

from tests.support import ohhell, refusal
from tests.support.history import won_by_the_first


def test_only_the_owner_reaches_people_and_seasons(server):
    guest = server.create("Ann", rules={"schedule": [1]}, bots=["novice"]).headers
    paths = server.get("/openapi.json").json()["paths"]
    answers = [
        server.request(method, path, json={}, headers=guest).status_code
        for path, methods in paths.items()
        for method in methods
        if path.startswith(("/api/history/people", "/api/history/seasons"))
    ]
    assert answers == [403] * 11


def test_the_terminal_tells_two_johns_apart_and_crowns_one(server):
    server.add(*(won_by_the_first(game_id, "John", "Ann") for game_id in "abc"))
    told = ohhell("history", "--was", "john=[b]John", "--game", "a", "--game", "b").stdout
    assert "[b]John" in told and "In a new game, “John” is John." in told
    days = ("--from", "2024-01-01", "--to", "2024-12-31", "--least-games", 2)
    assert "[b]John is the champion!" in ohhell("stats", "--save-season", "2024", *days).stdout
    only = ("--season", "2024", "--person", "John", "--rules", "family", "--kind", "import")
    assert [game["id"] for game in json.loads(ohhell("history", *only, "--json").stdout)] == ["c"]
    assert "--game" in refusal("history", "--was", "John=Jack")
