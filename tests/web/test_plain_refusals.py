import pytest

ODDS = {"card": "5S", "players": 4, "seat": 3}


@pytest.mark.parametrize(
    ("path", "body", "words"),
    [
        (
            "/api/odds",
            ODDS | {"scores": [1, 2, 3, None]},
            "Entry 4 of “scores” must be a whole number, not left empty.",
        ),
        ("/api/tables", {}, "“Name” is missing."),
        ("/api/tables", {"name": "Ann", "chairs": "four"}, "“Chairs” must be a whole number"),
        ("/api/tables", [], "The request must be a table of keys and values"),
        ("/api/tables/x/commands", {"id": "1", "type": "dance"}, "no command of the type 'dance'"),
        ("/api/tables/x/commands", {"id": "1"}, "The command has no type."),
        ("/api/nowhere", {}, "There is nothing at that address."),
    ],
)
def test_a_malformed_request_is_refused_in_plain_words(server, path, body, words):
    assert words in server.post(path, body).json()["detail"]
