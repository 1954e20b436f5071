import json

import pytest

from ohhell.sheets import EXPORT_TYPES, read_games
from tests.support import SAMPLES, ohhell
from tests.support.history import PAPER, won_by_the_first

ZOE, TYPED_APART = "Zo\u00eb", "Zoe\u0308"


def games_of(server):
    return {player["name"]: player["games"] for player in server.read("/stats")["players"]}


def merge(server, spelling, name):
    body = {"spelling": spelling, "name": name}
    return server.post("/api/history/spellings", body, headers=server.owner).status_code


@pytest.fixture
def anns(server):
    server.add(won_by_the_first("1", "Ann", "Ben"), won_by_the_first("2", "Annie", "Ben"))
    return server


def test_a_merge_covers_every_way_of_typing_the_name(anns):
    assert merge(anns, "ann", "Annie") == 204
    assert games_of(anns) == {"Annie": 2, "Ben": 2}
    assert anns.names() == [["Annie", "Ben"]] * 2
    assert ohhell("history").stdout.count("Annie") == 2
    assert (
        json.loads(ohhell("stats", "--player", "ANN", "--json").stdout)["players"][0]["wins"] == 2
    )
    assert merge(anns, "ANNIE", "Ann") == 409
    assert merge(anns, "ANN", None) == 204
    assert games_of(anns) == {"Ann": 1, "Annie": 1, "Ben": 2}


def test_undoing_a_merge_puts_back_the_merges_before_it(anns):
    merge(anns, "Annie", "Ann")
    merge(anns, "Ann", "Bea")
    assert anns.read("/spellings") == {"Annie": "Bea", "Ann": "Bea"}
    merge(anns, "Ann", None)
    assert games_of(anns) == {"Ann": 2, "Ben": 2}


def test_two_at_one_table_stay_two_whatever_is_merged(server):
    server.add(won_by_the_first("1", "Ann", "annie"))
    merge(server, "Ann", "Annie")
    assert games_of(server) == {"Ann": 1, "annie": 1}


def test_the_statistics_count_one_person_however_an_accent_was_typed(server):
    server.add(
        won_by_the_first("1", ZOE, "Mary Jo"), won_by_the_first("2", TYPED_APART, "mary  jo")
    )
    assert games_of(server) == {ZOE: 2, "Mary Jo": 2}
    figures = json.loads(ohhell("stats", "--player", TYPED_APART, "--json").stdout)
    assert figures["players"][0]["wins"] == 2


def test_a_phones_apostrophe_and_a_word_processors_hyphen_make_no_second_person(server):
    server.add(won_by_the_first("1", "O'Neil", "Jo-Ann"), won_by_the_first("2", "O’Neil", "Jo–Ann"))
    assert games_of(server) == {"O'Neil": 2, "Jo-Ann": 2}


def test_a_name_is_corrected_however_it_is_typed():
    renames = ("--rename", "bjo\u0308rn=Bear", "--rename", "Sy=Simon")
    read = json.loads(ohhell("import", PAPER, "--dry-run", "--json", *renames).stdout)
    assert read["games"][0]["players"] == ["Ann", "Bear", "Cy"]
    assert "Nobody in these games is called 'Sy'" in read["warnings"][-1]


def test_an_unseen_mark_makes_no_second_player_in_a_sheet():
    text = (SAMPLES / "sheets/long.csv").read_text("utf-8")
    (clean,) = read_games(text.encode(), "a.csv")
    (marked,) = read_games(text.replace("Ann,1,3,", "Ann\u200e,1,3,").encode(), "a.csv")
    assert marked.record == clean.record


@pytest.mark.parametrize("file_type", EXPORT_TYPES)
def test_a_pad_stored_with_two_spellings_of_a_name_exports_and_comes_back(server, file_type):
    game = won_by_the_first("pad", "Ann", "Ben")
    server.add(game)
    in_hand = {"bids": [1, None], "tricks": [None] * 2, "points": [None] * 2}
    game |= {"players": [ZOE, TYPED_APART], "scores": [11, 0], "finished": False, "winners": []}
    game["rounds"][1] |= in_hand
    server.store("pad", json.dumps(game))
    file = server.owners("GET", f"/export.{file_type}").content
    assert len(games_of(server)) == 2
    there_already = server.bring_in(file, f"all.{file_type}")
    assert (there_already["new"], there_already["different"]) == (0, 0)
    assert server.empty().bring_in(file, f"all.{file_type}")["warnings"] == []
    assert server.read("/games/pad")["players"] == [ZOE, f"{TYPED_APART} 2"]
