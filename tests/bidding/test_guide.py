from random import Random

import pytest

from ohhell import OhHellError, Round, Rules, bot
from ohhell.bidding.guide_fitting import fit_guide
from ohhell.bidding.guide_question import GuideQuestion
from ohhell.core.play.deal import shuffle_and_deal
from tests.bidding.guided import guided_bid, tenths

FOUR_CARDS = Rules(schedule=(1, 4), hook=False)


def guide(rules, players=4, trump=None):
    return fit_guide(GuideQuestion.of(rules, [players], trump))


def test_its_sums_give_the_bots_bid_as_often_as_it_says_on_other_deals():
    found, expert, rng, same = guide(FOUR_CARDS), bot("expert", 0), Random(1), []
    for _ in range(300):
        round_ = Round.from_deal(
            FOUR_CARDS, shuffle_and_deal(FOUR_CARDS, 4, 4, 3, "turned", rng), 3
        )
        while round_.phase == "bidding":
            bid = expert(position := round_.position())
            same.append(guided_bid(found, position) == bid)
            round_ = round_.bid(bid)
    assert sum(same) / len(same) == pytest.approx(found.rows[0].agrees, abs=0.05)
    assert found.rows[0].agrees > 0.6


def test_its_example_adds_up_as_the_table_does():
    hands = ["2C 3C 4C 5C", "KS AH 2D 3D", "2H 3H 4H 5H", "6C 7C 8C 9C"]
    position = Round.dealt(FOUR_CARDS, hands, dealer=3, turned="8S").bid(0).position()
    found = guide(FOUR_CARDS)
    ending = f"= {tenths(found, position)}, so bid {guided_bid(found, position)}."
    assert str(found.steps[-1]).endswith(ending)


def test_a_round_with_no_trump_has_its_own_row_in_which_an_ace_is_worth_more():
    rules = Rules(schedule=(5, 5, 5), trump=("hearts", "none", "clubs"))
    with_trumps, without = guide(rules).flat_rows()
    assert with_trumps["trump_A"] > with_trumps["trump_234567"] > 0
    assert without["trump_A"] is None and without["side_A"] > with_trumps["side_A"] > 0


def test_what_a_stripped_deck_or_the_rules_leave_out_is_not_counted():
    rules = Rules(schedule=(3,), deck=6, first_lead="highest-bidder")
    (row,) = guide(rules).flat_rows()
    assert not row.keys() & {"trump_234567", "side_89T", "lead"} and row["error"] < 2


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(Rules(top=2), "this game has none"), (Rules(trump="named"), "not named until after")],
)
def test_what_it_cannot_cover_is_refused(rules, cause):
    with pytest.raises(OhHellError, match=cause):
        GuideQuestion.of(rules)
