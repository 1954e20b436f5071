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


def test_the_routes_tell_two_johns_apart_and_crown_one(server):
    server.add(*(won_by_the_first(game_id, "John", "Ann") for game_id in "abc"))
    john = server.read("/people")["people"][1]["id"]
    body = {"games": ["a", "b"], "name": "John B"}
    other = server.owners("POST", f"/people/{john}/games", json=body).json()["id"]
    server.owners("POST", f"/people/{other}/new-games", json={"name": "John"})
    server.owners("POST", f"/people/{other}/name", json={"name": "Jack"})
    server.add(won_by_the_first("d", "John", "Ann"))
    assert [game["id"] for game in server.read(person=other)["games"]] == ["d", "b", "a"]
    days = {"name": "2024", "first_day": "2024-01-01", "last_day": "2024-12-31", "least_games": 2}
    season = f"/seasons/{server.owners('POST', '/seasons', json=days).json()['id']}"
    assert server.read(season)["champions"] == ["Jack"]
    server.owners("POST", f"/people/{other}/merge", json={"into": john})
    assert server.read(season)["champions"] == ["John"]
    server.owners("DELETE", f"/people/{other}/merge")
    assert server.read("/stats", person=john)["games"] == 1


def test_the_terminal_tells_two_johns_apart_and_crowns_one(server):
    server.add(*(won_by_the_first(game_id, "John", "Ann") for game_id in "abc"))
    told = ohhell("history", "--was", "john=[b]John", "--game", "a", "--game", "b").stdout
    assert "[b]John" in told and "In a new game, “John” is John." in told
    days = ("--from", "2024-01-01", "--to", "2024-12-31", "--least-games", 2)
    assert "[b]John is the champion!" in ohhell("stats", "--save-season", "2024", *days).stdout
    only = ("--season", "2024", "--person", "John", "--rules", "family", "--kind", "import")
    assert [game["id"] for game in json.loads(ohhell("history", *only, "--json").stdout)] == ["c"]
    assert "--game" in refusal("history", "--was", "John=Jack")
