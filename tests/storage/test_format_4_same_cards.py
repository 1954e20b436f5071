"""The sample has a daily deal, a challenge and a night in mid-play, and a chosen look."""

from tests.release.clients import cookie, ok
from tests.release.lists import differences, read
from tests.release.scenes.same_cards import DAY
from tests.release.stored import games_on, records, unpacked, views
from tests.support import SAMPLES
from tests.support.server import Server

SAMPLE = SAMPLES / "database-format-4-same-cards"


def test_it_shows_all_that_it_did_and_its_games_are_carried_on(data_folder):
    shown = read(SAMPLE.with_suffix(".json"))
    with Server(unpacked(SAMPLE.with_suffix(".sql"), data_folder)) as server:
        games = games_on(server, {"games": shown.pop("games")})
        assert list(differences(shown, views(games) | records(server))) == []

        def result(game, name):
            return ok(server.get(f"{game.path}/{name}", headers=game.headers()))

        # The phone is still on its first tries.
        daily, challenge, phone = games["daily"], games["challenge"], games["daily"].tokens["Ann"]
        body = {"name": "Ann", "link": result(games["sent"], "challenge")["link"]}
        for game, path in ((daily, f"/api/daily/{DAY}"), (challenge, "/api/challenges")):
            assert ok(server.post(path, body, headers=cookie(phone)))["id"] == game.id
            assert game.play()["phase"] == "over"
        assert ok(server.get(f"/api/daily/{DAY}", headers=daily.headers()))["run"] == 1
        both = result(challenge, "both-games")
        assert both["points"] == both["others_points"] == games["sent"].view()["scores"][0]

        for name in ("Ann", "Ben", "Di"):
            games[f"{name} at the night"].play()
        night = games["night"].view()
        assert (night["phase"], night["counted"]) == ("over", 2)
        # All made the first legal move, so all are level.
        places = {each["name"]: each["place"] for each in night["standings"]}
        assert places == {"Ann": 1, "Ben": 1, "Di": 1, "Cy": None}
