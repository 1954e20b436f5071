import json
from random import Random

import pytest
from hypothesis import given, settings

from ohhell.formats.encoding import plain
from tests.support import SAMPLES, ohhell, refusal
from tests.support.games import any_rules, players, seeds, states


def reason_for_the_best(*arguments):
    return json.loads(ohhell("advise", *arguments, "--json").stdout)["moves"][0]["reason"]


def test_advice_takes_the_trump_that_the_rules_give_a_hand_of_that_size(server):
    spades = "7S 8S 9S TS JS QS KH AH".split()
    reason = reason_for_the_best(*spades, "--players", 4, "--rules", "romanian-whist")
    assert "of trumps" not in reason
    question = {"hand": ["AD", "KD"], "players": 4, "rules": "judgement"}
    best = server.post("/api/advice", question).json()["moves"][0]
    assert (best["move"], best["make"]) == (2, pytest.approx(1))


def test_five_low_cards_bid_nothing_under_plump_which_has_no_trump(server):
    hand = "2S 3S 4S 5S 6H".split()
    typed = json.loads(ohhell("advise", *hand, "--players", 4, "--rules", "plump", "--json").stdout)
    posted = server.post("/api/advice", {"hand": hand, "players": 4, "rules": "plump"}).json()
    assert [each["moves"][0]["move"] for each in (typed, posted)] == [0, 0]


def test_advice_asks_for_the_trump_where_the_rules_leave_two():
    hand = "2S 3S 4S 5S 6S 7S 8S 9S TS".split()
    assert "trump is hearts or clubs" in refusal(
        "advise", *hand, "--players", 4, "--rules", "nomination-whist"
    )


def test_advice_says_which_options_it_could_not_use(tmp_path):
    alone = ohhell("advise", "AS", "--players", 3, "--to-come", "2,1")
    assert "only with the totals" in alone.stdout
    case = json.loads((SAMPLES / "positions.jsonl").read_text().splitlines()[0])
    (file := tmp_path / "position.json").write_text(json.dumps(case["position"]))
    assert "were not used" in ohhell("advise", file, "--rules", "plump").stdout


@pytest.mark.parametrize(
    ("rules", "cards", "fixed"),
    [
        ("family", 5, []),
        ("plump", 5, ["none"]),
        ("judgement", 3, ["C", "S"]),
        ("romanian-whist", 8, ["none"]),
        ("romanian-whist", 7, []),
        ({"trump": "named"}, 2, ["?"]),
        ({"top": 13, "no_card_left": "none"}, 13, ["none"]),
        ({"top": 3, "trump": "hearts"}, 9, ["H"]),
    ],
)
def test_the_trumps_that_the_rules_fix(server, rules, cards, fixed):
    asked = {"rules": rules, "players": 4, "cards": cards}
    assert server.post("/api/real-cards/trumps", asked).json() == {"fixed": fixed}


@settings(max_examples=20)
@given(any_rules(), players, seeds)
def test_a_round_followed_from_one_seat_is_the_round_that_was_dealt(rules, seats, seed):
    from ohhell.coach.question import position_from
    from ohhell.coach.real_round import RealRound

    rules, rng = rules.replace(forehead=False, multipliers={}, no_card_left="cut"), Random(seed)
    dealt = rng.choice(list(states(rules, seats, seed))[-1].finished)
    order = dealt.bidding_order
    seat = 0 if rules.bidding == "at-once" else rng.randrange(dealt.players)
    real = RealRound.dealt(
        dealt.deal.hands[order[seat]],
        rules=rules,
        players=dealt.players,
        seat=seat,
        trump=dealt.deal.trump or "none",
        turned=dealt.turned,
    )
    for before, move in dealt.steps():
        view = plain(real.view())
        assert order[view["to_move"]] == before.to_move
        allowed = {each for each in view["choices"] if str(each) not in view["barred"]}
        assert allowed >= set(before.legal_moves)
        if view["question"]:
            position = position_from(rules=rules, **view["question"])
            assert allowed == set(position.legal) == set(before.legal_moves)
        real = real.move(move)
    assert real.view().points == [dealt.points[each] for each in order]


ROUND = {"players": 3, "seat": 2, "hand": ["AS", "KH", "2C"], "turned": "8S"}


@pytest.mark.parametrize(
    ("moves", "slip"),
    [
        ([1, 1, 1], "The dealer may not bid 1"),
        ([1, 1, 0, "KH"], "is in your own hand"),
        ([1, 1, 0, "8S"], "was turned up"),
        ([1, 1, 0, "5H", "5H"], "played already"),
        ([1, 1, 0, "5H", "6H", "AS"], "must follow suit"),
        ([1, 1, 0, "AH", "3D", "KH", "4C", "2H"], "they have no hearts"),
        ([1, 1, "5H"], "there are 3 bids"),
        ([1, 1, 0, 0], "there are 3 bids"),
    ],
)
def test_a_round_stops_before_a_move_that_cannot_be(server, moves, slip):
    view = server.post("/api/real-cards/round", ROUND | {"moves": [*moves, "9D"]}).json()
    assert [move for _, move in view["moves"]] == moves[:-1]
    assert slip in view["slip"]


def test_sealed_bids_are_entered_after_your_own(server):
    sealed = ROUND | {"rules": "oh-heck", "turned": None}
    assert server.post("/api/real-cards/round", sealed).json()["question"]["bids"] == []
    view = server.post("/api/real-cards/round", sealed | {"moves": [2, 0, 1]}).json()
    assert view["bids"] == [0, 1, 2]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"scores": "107, 97"}, "all 3 totals, not 2"),
        ({"to_come": "2, 1"}, "all 3 totals, not 0"),
        ({"scores": "107, ten, 97"}, "not 'ten'"),
        ({"scores": "1,2,3", "to_come": "two"}, "not 'two'"),
        ({"turned": "AS"}, "You hold the ace of spades"),
        ({"rules": {"deck": 2}}, "1 to 2 cards, not 3"),
    ],
)
def test_half_a_question_gets_what_it_lacks(server, changes, cause):
    answer = server.post("/api/real-cards/round", ROUND | changes)
    assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)
