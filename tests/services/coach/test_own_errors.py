"""A person's habits and their own puzzles, from reviews that are stored already."""

import json
from copy import deepcopy

import pytest

from ohhell import Record
from ohhell.coach.fingerprint import fingerprint
from ohhell.core.refusals import NotFound
from ohhell.eventlog.keys import SPECTATOR, digest
from ohhell.services.coach import jobs, own_errors
from ohhell.services.coach.own_errors import Learner
from tests.support import ohhell, refusal
from tests.support.history import sql
from tests.support.reviews import RECORD, RELEASED, STORED

ANN = Learner(["ann"])


@pytest.fixture
def add(services, data_folder):
    def add_games(ids, review=STORED, record=RECORD, token=None, member=0):
        for game_id in ids:
            services.history.add([Record.from_dict(record | {"id": game_id})])
            row = game_id, json.dumps(review["players"]), json.dumps(review)
            sql(data_folder, "INSERT INTO reviews VALUES (?, ?, ?)", *row)
            if token:
                sql(
                    data_folder, "INSERT INTO keys VALUES (?, ?, ?)", digest(token), game_id, member
                )

    return add_games


def test_reviews_of_either_version_add_up_to_habits_that_the_terminal_names(services, add):
    add("ab", RELEASED)
    assert "Review 1 more game by Ann" in ohhell("review", "a", "--player", "ann").stdout
    add("cd")
    blunder = STORED["decisions"][1]
    first, second = services.own_errors.habits(ANN).habits
    assert (first.theme.name, first.errors, first.games) == ("bids-too-high", 4, 4)
    assert first.cost == round(4 * blunder["cost"], 1) > second.cost
    assert "Bidding too high: 4 times" in ohhell("review", "a", "--player", "Ann").stdout


def test_the_terminal_lists_one_players_errors_with_the_hands(add):
    add("a")
    shown = ohhell("review", "a", "--player", "Ann", "--all", "--hands").stdout
    assert shown.index("Ann's blunder") < shown.index("Ann's inaccuracy")
    assert (shown.count("Played"), "Ben's blunder" in shown) == (2, False)
    assert "Choose Ann, Ben or Cy." in refusal("review", "a", "--player", "Di")


def test_a_guest_counts_their_own_games_and_the_owner_no_other_under_a_former_name(services, add):
    add("ab", token="guest")
    add("c", token="owner")
    add("d", token="guest", member=SPECTATOR)

    def games(*learner):
        return services.own_errors.habits(Learner(*learner)).games

    assert [games(["Ann"], token) for token in ("guest", "stranger")] == [2, 0]
    assert [games(names, "owner", True) for names in (["Ann"], ["Dad", "Ann"])] == [4, 1]
    with pytest.raises(NotFound):
        services.own_errors.problem(Learner(["Ann"], "stranger"))


def test_merged_names_count_and_deleted_or_damaged_games_do_not(services, add, data_folder):
    add("abcd")
    add("e", STORED | {"version": 99})
    services.people.merge_spelling("Ann", "Annie")
    services.history.set_deleted("a", True)
    sql(data_folder, "UPDATE games SET record = '{' WHERE id = 'b'")
    assert services.own_errors.habits(Learner(["Annie"])).games == 2


def test_a_stand_ins_error_is_no_habit_and_is_not_listed(services, add):
    record = deepcopy(RECORD)
    record["rounds"][0]["stand_in_moves"] = [STORED["decisions"][1]["step"]]
    add("abcd", RELEASED, record)
    assert "bids-too-high" not in [h.theme.name for h in services.own_errors.habits(ANN).habits]
    listed = jobs.ready_review(services, "a", None, None)["errors"]
    assert sorted((each.round, each.step) for each in listed)[:2] == [(1, 0), (1, 2)]


def test_only_the_latest_games_are_read(services, add, monkeypatch):
    add("abcde")
    read, record = [], services.history.record
    monkeypatch.setattr(services.history, "record", lambda id: read.append(id) or record(id))
    monkeypatch.setattr(own_errors, "OWN_GAMES", 2)
    services.own_errors.habits(ANN)
    monkeypatch.setattr(own_errors, "AMONG_THE_LATEST", 1)
    services.own_errors.habits(ANN)
    assert read == ["e", "d", "e"]


def test_an_own_puzzle_keeps_to_its_theme_and_passes_over_those_that_rest(services, add):
    add("a")
    problem = services.own_errors.problem
    bid, card = (problem(ANN, habit) for habit in (None, "wrong-lead"))
    assert (bid.round.phase, card.round.phase) == ("bidding", "playing")
    with pytest.raises(NotFound, match="tried them all"):
        problem(ANN, skip=[fingerprint(bid.round)])
    with pytest.raises(NotFound, match="error of that kind"):
        problem(ANN, "bids-too-low")


def test_an_error_is_shown_with_what_its_player_could_see(services, add):
    add("a")
    errors = jobs.ready_review(services, "a", None, None)["errors"]
    costs = {(each["round"], each["step"]): each["cost"] for each in STORED["decisions"]}
    assert [costs[each.round, each.step] for each in errors] == sorted(costs.values())[:-5:-1]
    (anns,) = (each for each in errors if (each.round, each.step) == (1, 1))
    assert [(each.bid, bool(each.seen)) for each in anns.seats] == [
        (3, False),
        (None, True),
        (None, False),
    ]
    hands = RECORD["rounds"][0]["hands"]
    assert all(set(each.hand) == set(hands[each.seat]) for each in anns.seats)
