import json

import pytest
from pydantic import TypeAdapter

from ohhell.web.api.history import router
from tests.support.history import PAPER, won_by_the_first

MODELS = {route.path: route.response_model for route in router.routes if route.response_model}


def assert_fits(path, answer):
    """Nothing checks an answer on its way out, so its schema could drift from it."""
    adapter = TypeAdapter(MODELS[f"/api/history{path}"])
    read = adapter.validate_json(answer.content, strict=True)
    assert json.loads(adapter.dump_json(read)) == answer.json()


@pytest.mark.parametrize("path", ["", "/deleted", "/damaged", "/stats", "/spellings"])
def test_what_is_said_of_the_whole_history_fits_its_schema(server, path):
    server.add(*(won_by_the_first(game_id, "Ann", "Ben") for game_id in "abc"))
    server.store("b", "{")
    server.owners("DELETE", "/games/c")
    server.owners("POST", "/spellings", json={"spelling": "Ben", "name": "Benny"})
    assert_fits(path, server.owners("GET", path))


def test_an_import_and_its_game_fit_their_schemas(server):
    params = {"name": "paper.csv", "save": True}
    answer = server.owners("POST", "/import", content=PAPER.read_bytes(), params=params)
    assert_fits("/import", answer)
    game_id = answer.json()["games"][0]["id"]
    assert_fits("/games/{game_id}", server.owners("GET", f"/games/{game_id}"))
