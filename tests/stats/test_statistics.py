import json
import tracemalloc
from contextlib import closing
from dataclasses import replace
from itertools import repeat

import pytest

from ohhell import Rules
from ohhell.core.record import Record
from ohhell.core.sheet import Sheet
from ohhell.services.container import Services
from ohhell.stats import statistics
from tests.support import ohhell, refusal


def game(names, *rounds, id="a", bots=(), dealer=0, to_come=(), **rules):
    """A round is `bid/tricks` for each player, `-` to sit out, and `?` for an empty cell."""
    cells = [round_.split() for round_ in rounds]
    sheet = Sheet.blank(Rules().replace(**rules), names.split(), dealer)
    sheet = replace(sheet, schedule=(1,) * len(rounds) + to_come)
    for row in cells:
        seated = [player for player, cell in enumerate(row) if cell != "-"]
        numbers = [[None if n == "?" else int(n) for n in row[p].split("/")] for p in seated]
        bids, tricks = zip(*numbers, strict=True)
        sheet = replace(sheet.reseated(seated), schedule=sheet.schedule)
        cards = sum(took or 0 for took in tricks) or 1
        sheet = sheet.with_line(replace(sheet.next_line(), cards=cards, bids=bids, tricks=tricks))
    sheet = replace(sheet, schedule=tuple(line.cards for line in sheet.lines) + to_come)
    return Record(sheet, id=id, bots=bots)


def figures(*games):
    found = statistics(record.to_dict() for record in games)
    return {each["name"]: each for each in found["players"]}


def records(*games):
    found = statistics(record.to_dict() for record in games)["records"]
    return {each["kind"]: (each["name"], each["value"], each["game"]) for each in found}


def shares(tallies, key):
    return {each[key]: (each["made"], each["rounds"]) for each in tallies}


# Ann deals first. The totals run 0, 12, 22 for Ann; 11, 11, 12 for Ben; and 10, 20, 21 for Cy.
EVENING = game("Ann Ben Cy", "1/0 1/1 0/0", "2/2 1/0 0/0", "0/0 0/1 2/1")
ANN_WINS, BEN_WINS = game("Ann Ben", "1/1 1/0"), game("Ann Ben", "1/0 1/1", id="b")


def test_no_games_give_no_figures():
    assert statistics([]) == {"games": 0, "finished": 0, "rounds": 0, "players": [], "records": []}
    assert figures(game("Ann Ben", to_come=(1,))) == {}


def test_bids_are_counted_by_hand_size_and_by_turn_to_bid():
    ann = figures(EVENING)["Ann"]
    assert ann["bids"] == {"rounds": 3, "made": 2, "share": 0.6667, "average_points": 7.3333}
    assert shares(ann["by_cards"], "cards") == {1: (0, 1), 2: (2, 2)}
    assert shares(ann["by_seat"], "seat") == {1: (1, 1), 2: (1, 1), 3: (0, 1)}


@pytest.mark.parametrize(
    ("keys", "seats"),
    [({}, [2]), ({"bidding": "dealer"}, [1]), ({"bidding": "at-once", "hook": False}, [])],
)
def test_the_dealers_turn_to_bid_follows_the_rules(keys, seats):
    ann = figures(game("Ann Ben", "1/1 1/0", **keys))["Ann"]
    assert [each["seat"] for each in ann["by_seat"]] == seats


def test_dealing_costs_the_difference_in_points_per_round():
    costs = {name: each["dealing"]["cost"] for name, each in figures(EVENING).items()}
    assert costs == {"Ann": 11 - 0, "Ben": 6 - 0, "Cy": 10 - 1}


def test_an_unknown_dealer_counts_neither_way():
    ann = figures(game("Ann Ben", "1/1 1/0", dealer=None))["Ann"]
    assert (ann["bids"]["made"], ann["by_seat"], ann["dealing"]["cost"]) == (1, [], None)
    assert ann["dealing"]["otherwise"]["rounds"] == 0


def test_a_habit_is_named_only_when_chance_would_not_explain_it():
    misses = game("Ann Ben", "1/0 0/1")
    assert figures(*[misses] * 4)["Ann"]["habit"]["leans"] is None
    five = figures(*[misses] * 5)
    assert five["Ann"]["habit"] == {
        "overbid": 5,
        "underbid": 0,
        "average_excess": 1,
        "leans": "over",
    }
    assert five["Ben"]["habit"]["leans"] == "under"


def test_an_unfinished_game_gives_its_rounds_but_no_result():
    ann = figures(game("Ann Ben", "1/1 1/0", "0/? 0/?", to_come=(3,)))["Ann"]
    assert (ann["games"], ann["unfinished"], ann["wins"], ann["rating"]) == (0, 1, 0, None)
    assert (ann["bids"]["rounds"], ann["head_to_head"]) == (1, [])


def test_a_sheet_of_points_alone_gives_a_result_but_no_bids():
    sheet = Sheet.blank(Rules().replace(schedule=[1]), ["Ann", "Ben"])
    ann = figures(Record(sheet.with_line(replace(sheet.next_line(), written=(11, 0)))))["Ann"]
    assert (ann["wins"], ann["bids"]["share"]) == (1, None)


def test_one_win_between_newcomers_moves_the_ratings_as_the_model_says():
    # With s² = (25/3)² + (1/12)² and c² = 2(s² + (25/6)²), mu moves by s²/2c = 2.635.
    found = figures(ANN_WINS)
    assert (found["Ann"]["mu"], found["Ben"]["mu"]) == (27.635, 22.365)
    assert found["Ann"]["rating_history"] == [[0, 0], [1, 3.44]]


def test_a_shared_win_counts_for_both_and_is_level():
    found = figures(game("Ann Ben Cy", "0/0 0/0 0/1"))
    assert [each["wins"] for each in found.values()] == [1, 1, 0]
    assert found["Ann"]["rating"] == found["Ben"]["rating"] > found["Cy"]["rating"]
    assert found["Ann"]["head_to_head"] == [
        {"name": "Ben", "bot": None, "ahead": 0, "behind": 0, "level": 1},
        {"name": "Cy", "bot": None, "ahead": 1, "behind": 0, "level": 0},
    ]


def test_someone_who_sat_out_most_of_a_game_is_not_rated_on_it():
    bedtime = game("Ann Ben Cy", "1/1 1/0 1/0", "1/1 0/0 -", "1/1 1/0 -")
    cy = figures(bedtime)["Cy"]
    assert (cy["games"], cy["bids"]["rounds"], cy["rating"], cy["head_to_head"]) == (1, 1, None, [])
    assert records(bedtime)["lowest_score"] == ("Ben", 10, "a")


def test_bots_go_by_level_and_are_not_the_person_of_their_name():
    bots = game("Cy Ann Ben", "1/0 1/1 0/0", bots=(None, "steady", "steady"))
    found = figures(ANN_WINS, bots)
    assert found["Ann"]["games"] == 1
    steady = found["steady bot"]
    assert (steady["bot"], steady["games"], steady["wins"]) == ("steady", 2, 1)
    assert [(each["name"], each["ahead"]) for each in steady["head_to_head"]] == [("Cy", 2)]
    assert len(steady["rating_history"]) == 2


def test_streaks():
    games = ANN_WINS, ANN_WINS, BEN_WINS, EVENING
    assert figures(*games)["Ann"]["streaks"] == {"wins": 2, "wins_now": 1, "made": 2}


def test_a_record_stays_with_the_game_that_set_it():
    assert records(EVENING, replace(EVENING, id="again")) == {
        "highest_score": ("Ann", 22, "a"),
        "lowest_score": ("Ben", 12, "a"),
        "biggest_win": ("Ann", 1, "a"),
        "biggest_comeback": ("Ann", 11, "a"),
        "best_round": ("Ann", 12, "a"),
        "biggest_bid": ("Ann", 2, "a"),
        "made_streak": ("Cy", 2, "a"),
        "win_streak": ("Ann", 2, "again"),
    }


@pytest.mark.parametrize("games", [98, 99, 100, 197, 198, 199, 1001])
def test_the_rating_history_is_thinned_and_keeps_both_ends(games):
    ann = statistics(repeat(ANN_WINS.to_dict(), games))["players"][0]
    numbers = [number for number, _ in ann["rating_history"]]
    assert 50 <= len(numbers) <= 100
    assert numbers == sorted(set(numbers))
    assert (numbers[0], ann["rating_history"][-1]) == (0, [games, ann["rating"]])


def test_more_games_take_no_more_memory():
    def peak(games):
        tracemalloc.start()
        try:
            statistics(EVENING.to_dict() for _ in range(games))
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert peak(1000) - peak(100) < 500_000


def test_the_command_prints_tables_and_json(data_folder):
    assert "No games yet" in ohhell("stats").stdout
    bots = game("[red]Di[/] Ed", "1/1 1/0", id="b", bots=(None, "steady"))
    with closing(Services(data_folder)) as services:
        services.history.add([EVENING, bots])
    everyone = ohhell("stats").stdout
    assert "2 games, 4 rounds" in everyone
    assert "[red]Di[/]" in everyone
    ann = ohhell("stats", "--player", "ann").stdout
    assert "Bid too high 1 time, and too low 0 times." in ann
    people = json.loads(ohhell("stats", "--no-bots", "--json").stdout)["players"]
    assert [each["name"] for each in people] == ["Ann", "Cy", "Ben"]
    assert "Did you mean 'Ann'?" in refusal("stats", "--player", "Anne")
