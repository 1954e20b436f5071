import json
import pickle
from collections import Counter
from random import Random

import pytest
from hypothesis import given, settings

from ohhell import InvalidPosition, Position, Round, Rules, advise, one_card_odds
from ohhell.coach.advice import advice_from, advice_on
from ohhell.coach.appraisal import appraise
from ohhell.coach.question import position_from
from tests.support import SAMPLES, ohhell, refusal
from tests.support.games import any_rules, players, reshuffled, seeds, states

POSITIONS = [json.loads(line) for line in (SAMPLES / "positions.jsonl").read_text().splitlines()]
POINTS = ["hook forbids 1", "get rid of the king", "draw out the other trumps", "draw out"]


def asked(hand, players=3, rules="family", **facts):
    return position_from(hand, rules=Rules.preset(rules), players=players, **facts)


@pytest.mark.parametrize(("case", "point"), list(zip(POSITIONS, POINTS, strict=True)))
def test_the_right_move_comes_first_and_its_reason_names_the_point(case, point):
    position = Position.from_dict(case["position"])
    moves = advise(position).moves
    assert sorted(each.move for each in moves) == sorted(position.legal)
    assert moves[0].move in case["best"]
    assert point in moves[0].reason


def test_touching_cards_are_equal_and_a_worse_one_is_not():
    moves = advise(Position.from_dict(POSITIONS[3]["position"])).moves
    assert [(each.move, each.rank) for each in moves] == [("KS", 1), ("QS", 1), ("4S", 3)]


@pytest.mark.parametrize("card", ["5D", "AD", "5S", "JS"])
@pytest.mark.parametrize("bids", [[], [0], [1, 0], [0, 0, 0]])
def test_with_one_card_it_agrees_with_the_odds(card, bids):
    odds = one_card_odds(card, players=4, bids=bids, turned="8S")
    best = advise(asked(card, 4, bids=bids, turned="8S")).moves[0]
    assert (best.move, best.tricks[1]) == (odds.bid, float(odds.chance))
    assert (best.points, best.error) == (float(odds.points[odds.bid]), 0)


def test_it_says_when_the_scores_change_the_advice():
    question = {"rules": Rules.preset("oh-heck"), "seat": 0, "scores": [100, 105, 80]}
    odds = one_card_odds("KH", players=3, **question)
    advice = advise(position_from("KH", players=3, **question))
    assert {each.move: each.win for each in advice.moves} == dict(enumerate(map(float, odds.win)))
    assert advice.moves[0].move != odds.bid
    assert advice.notes[0].startswith(f"To win the game, bid {odds.bid} instead")


@settings(max_examples=25)
@given(any_rules(), players, seeds)
def test_advice_under_any_rules_uses_no_hidden_card(rules, seats, seed):
    rng = Random(seed)
    game = rng.choice(
        list(states(rules.replace(forehead=rules.forehead and seats < 4), seats, seed))[:-1]
    )
    twin = reshuffled(game.round, game.round.to_move, rng)
    real, other = (
        advice_from(position, appraise(position, 300, Random(1)), ())
        for position in (game.round.position(), twin.position())
    )
    assert real == other
    assert all(sum(each.tricks) == pytest.approx(1) for each in real.moves)


def test_the_cards_chances_add_up_to_the_tricks_expected():
    forced = Counter()
    for seed, preset in enumerate(("family", "romanian-whist", "plump", "blackout")):
        rules = Rules.preset(preset).replace(schedule=[1, 4], target="none", ties="shared")
        for game in list(states(rules, 3, seed))[:-1]:
            if not (position := game.round.position()).hand:
                continue
            estimates = appraise(position, 300, Random(1)) if len(position.legal) > 1 else None
            advice = advice_from(position, estimates, ()) if estimates else advice_on(position)
            forced[not estimates] += 1
            for each in advice.moves:
                expected = sum(count * chance for count, chance in enumerate(each.tricks))
                assert list(each.cards) == list(position.hand)
                assert all(0 <= chance <= 1 for chance in each.cards.values())
                to_come = expected - position.taken[position.seat]
                assert sum(each.cards.values()) == pytest.approx(to_come, abs=1e-6)
    assert min(forced[True], forced[False]) > 15


def test_the_card_that_is_played_has_its_own_chance_and_not_its_equals():
    advice = advise("KH QH 2C", players=3, turned="8S", bids=[0, 0, 1], played="5H 9H")
    for each in advice.moves:
        (kept,) = {"KH", "QH"} - {each.move}
        assert each.cards[each.move] == pytest.approx(1)
        assert each.cards[kept] < 0.9


def test_a_high_bid_points_to_trumps_and_a_shown_void_is_empty():
    position = asked("2C 3C 4D 5D", turned="8S", bids=[3, 0, 0], played="9H 2D")
    bold, timid = advice_on(position).rivals
    assert (bold.seat, timid.seat, timid.voids, timid.suits["H"]) == (0, 1, ("H",), 0)
    assert bold.suits["S"] > timid.suits["S"] + 0.5
    assert bold.cards
    assert all(card[1] == "S" for card in bold.cards)
    assert [sum(each.suits.values()) for each in (bold, timid)] == pytest.approx([3, 3])
    assert advice_on(asked("2C 3C", turned="8S")).rivals == ()


def test_the_library_takes_what_the_command_takes():
    flags = "AS KH --players 3 --turned 8S --bids 0,0 --scores 5,0,9 --to-come 1 --rules blackout"
    printed = json.loads(ohhell("advise", *flags.split(), "--json").stdout)
    facts = {"players": 3, "turned": "8S", "to_come": [1]}
    for advice in (
        advise("AS KH", bids=[0, 0], scores=[5, 0, 9], rules="blackout", **facts),
        advise(["as", "K♥"], bids="0,0", scores="5 0 9", rules=Rules.preset("blackout"), **facts),
    ):
        assert json.loads(json.dumps(advice.to_dict()))["moves"] == printed["moves"]
    with pytest.raises(InvalidPosition, match="how many play"):
        advise("AS KH")
    with pytest.raises(InvalidPosition, match="says it all"):
        advise(asked("AS KH"), players=3)


def test_the_library_takes_rules_as_a_rules_file_has_them():
    facts = {"players": 3, "turned": "8S", "bids": [0, 0]}
    assert len(advise("AS", rules={"hook": False}, **facts).moves) == 2
    assert len(advise("AS", **facts).moves) == 1


@pytest.mark.parametrize(
    ("facts", "cause"),
    [({"players": "four"}, "number of players"), ({"players": 4, "seat": 4}, "The seat")],
)
def test_the_library_names_a_bad_number(facts, cause):
    with pytest.raises(InvalidPosition, match=cause):
        advise("AS KH", **facts)


def test_advice_unpacks_as_it_always_has_and_survives_pickling():
    (best, *_), notes = advice = advise(
        "AS 2D", players=3, turned="8S", bids=[0, 0, 1], played="5D 9D"
    )
    assert (len(best), notes) == (8, advice.notes)
    assert pickle.loads(pickle.dumps(best)).cards == best.cards != {}


def test_a_hand_is_described_in_flags_as_in_a_file(tmp_path):
    round_ = Round.dealt(Rules(), ["5D 2C", "9D 3C", "AS KH"], turned="8S", dealer=2)
    position = round_.bid(0).bid(0).bid(1).play("5D").play("9D").position()
    (file := tmp_path / "position.json").write_text(json.dumps(position.to_dict()))
    flags = "as K♥ --players 3 --turned 8S --bids 0,0,1 --played 5D,9D".split()
    assert (
        ohhell("advise", *flags, "--json").stdout == ohhell("advise", file, "--json").stdout != ""
    )
    assert "having bid" in ohhell("advise", "AS", "KH", "2D", "--players", 4).stdout
    assert "ace of spades is there twice" in refusal("advise", "AS", "AS", "--players", 4)


def test_one_legal_move_is_answered_without_the_engine():
    flags = "AS 2D --players 3 --turned 8S --bids 0,0,1 --played 5D,9D".split()
    answer = ohhell("advise", *flags, PYTHONPROFILEIMPORTTIME="1")
    assert answer.stdout.startswith("You have no choice: play the two of diamonds.")
    assert "numba" not in answer.stderr


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"bids": [0], "seat": 2}, "bids after 2 others"),
        ({"bids": [0], "played": "5D"}, "give every bid"),
        ({"bids": [7]}, "from 0 to 2"),
        ({"turned": "8S", "trump": "H"}, "must be trump"),
    ],
)
def test_an_impossible_question_gets_the_cause(facts, cause):
    with pytest.raises(InvalidPosition, match=cause):
        asked("AS KH", **facts)


def test_the_library_gives_plain_sentences():
    advice = advise(asked("AS 2D", turned="8S", bids=[0, 0, 1], played="5D 9D"))
    assert [type(each) for each in (*advice.notes, advice.moves[0].reason)] == [str, str]
    assert json.loads(json.dumps(advice.to_dict()))["notes"] == list(advice.notes)


def test_for_equal_cards_the_chance_is_the_tricks_expected_from_all_the_copies():
    rules = Rules(decks=2, low_jokers=1)
    for advised in advise("AS AS LO", players=3, turned="2S", rules=rules).moves:
        assert advised.cards == pytest.approx({"AS": 2, "LO": 0})


def test_a_blind_bid_is_advised_with_no_hand():
    best = advise("", players=4, turned="2S", rules={"blind_rounds": [8]}, round=8).moves[0]
    assert best.move in (1, 2, 3) and best.cards == {}
    assert "a fair share is 2.0 of the 8 tricks" in best.reason


def test_the_dealer_of_a_high_joker_is_advised_which_suit_to_name():
    best = advise("AH KH QH JH 2C", players=4, turned="HI", rules="wizard").moves[0]
    assert best.move == "H"
