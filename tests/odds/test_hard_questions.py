import json

import pytest

from ohhell import Rules, one_card_odds
from ohhell.odds.in_hand import InHand
from tests.support import ohhell, refusal

STEEP = Rules().replace(deck=2, scoring={"made": {"points": 1, "per_bid": 500}})


def test_bids_that_hardly_any_deal_fits_are_counted_and_not_sampled(monkeypatch):
    monkeypatch.setattr(InHand, "_sample", lambda *_: pytest.fail("thousands of draws a deal"))
    odds = one_card_odds("AC", players=10, rules=STEEP, bids=[1] * 9, scores=[50] * 9 + [600])
    assert (odds.to_dict()["exact"], odds.win) == (True, (1, 1))


def test_counting_agrees_with_sampling_where_both_can_be_done(monkeypatch):
    def ask():
        return one_card_odds("QH", players=10, rules=STEEP, bids=[0] * 4, scores=[50] * 10)

    monkeypatch.setattr("ohhell.odds.answer.MOST_DRAWS_PER_SAMPLE", 0)
    counted = ask()
    monkeypatch.setattr("ohhell.odds.answer.MOST_DRAWS_PER_SAMPLE", 1000)
    sampled = ask()
    assert counted.error is None
    assert sampled.win == pytest.approx([float(each) for each in counted.win], abs=sampled.error)


def test_one_card_takes_the_trump_that_the_rules_give_that_round():
    rules = Rules().replace(schedule="down", top=3, trump=["spades", "hearts", "diamonds"])
    assert one_card_odds("AD", players=4, lead=True, rules=rules).chance == 1


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("107-107-97", [107, 107, 97]),
        ("107 – 107 – 97", [107, 107, 97]),
        ("-3, 107; −97", [-3, 107, -97]),
    ],
)
def test_a_dash_between_totals_is_no_minus_sign(typed, meant):
    answer = ohhell("odds", "9S", "--players", 3, "--seat", 0, f"--scores={typed}", "--json")
    assert answer.stderr == ""
    assert json.loads(answer.stdout) == (
        one_card_odds("9S", players=3, seat=0, scores=meant).to_dict()
    )


def test_the_chart_does_not_drop_a_trump_that_the_turned_card_contradicts():
    assert "must be trump" in refusal("odds", "--table", "--trump", "hearts", "--turned", "8S")
