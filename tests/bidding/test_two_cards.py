from itertools import combinations
from math import hypot
from random import Random

import pytest

from ohhell import OhHellError, Rules
from ohhell.bidding.two_card_hands import bands_of
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.bidding.two_card_simulation import simulate_chart
from ohhell.formats.presets import all_presets
from tests.bidding.recount import Table

FAMILY = Rules()
STRETCH = 1.75
"""From an error at 95% to one that all of a chart's cells should keep within."""


def chart(rules, players, **choices):
    return simulate_chart(TwoCardQuestion.of(rules, [players], **choices))


def cell(found, *group):
    return next(each for each in found.cells if (each.shape, each.first, each.second) == group)


@pytest.mark.parametrize("seat", [0, 1])
def test_for_two_players_it_agrees_with_a_count_of_every_deal(seat):
    table = Table(rules := Rules(deck=6), 2, seat)
    for each in chart(rules, 2, seat=seat, turned="KS").cells:
        counted = table.recount(each, table.every_deal(each, "KS"))
        assert abs(each.chance - counted.chance) <= STRETCH * each.error <= STRETCH * 0.02
        assert counted.lost < 0.4


def test_for_three_players_it_agrees_with_deals_played_through_the_rules():
    table, rng = Table(rules := Rules(deck=5), 3, 2), Random(1)
    for each in chart(rules, 3, seat=2).cells[::9]:
        sampled = table.recount(each, table.some_deals(each, 120, rng))
        assert abs(each.chance - sampled.chance) <= STRETCH * hypot(each.error, sampled.error)


@pytest.mark.parametrize("preset", [each.name for each in all_presets()])
def test_every_hand_is_in_one_group_and_the_groups_fit_the_card(preset):
    question = TwoCardQuestion.of(rules := Rules.preset(preset), [4])
    groups = [{frozenset(hand) for hand, _ in each} for each in question.holdings().values()]
    deck = [card for card in rules.cards_in_deck(4) if not card.is_joker]
    assert sum(map(len, groups)) == len(set().union(*groups)) == len([*combinations(deck, 2)])
    assert len(bands_of(deck)) == 7


def test_the_two_top_trumps_bid_two_and_bid_one_if_the_hook_forbids_that():
    found = chart(Rules(deck=6), 2, seat=1, turned="QS")
    top = cell(found, "two_trumps", "A", "K")
    assert (top.bid, top.if_hooked) == (2, 1)
    assert all(each.if_hooked not in (None, each.bid) for each in found.cells)
    assert any("the hook forbids" in str(note) for note in found.notes)
    assert all(each.first != "Q" for each in found.cells if "trump" in each.shape)


def test_the_scoring_decides_the_bid():
    only_zero_pays = Rules(deck=6).replace(scoring={"made": 0, "zero_made": 10, "over": 0})
    weakest = "trump_and_side", "Q", "Q"
    assert cell(chart(Rules(deck=6), 2), *weakest).bid > 0
    assert cell(chart(only_zero_pays, 2), *weakest).bid == 0


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"trump": "none", "first_lead": "dealer"}, "You play second. There is no trump."),
        ({"trump": "named", "first_lead": "highest-bidder"}, "leads. The highest bidder names"),
        ({"deck": 2, "no_card_left": "none"}, "You lead. There is no trump."),
    ],
)
def test_with_no_trump_to_see_there_are_two_shapes_of_hand(keys, words):
    found = chart(Rules(deck=4).replace(**keys), 2)
    assert {each.shape for each in found.cells} <= {"one_suit", "two_suits"}
    assert words in f"{found.table} {found.trump}"


@pytest.mark.parametrize(
    ("rules", "sizes", "choices", "cause"),
    [
        (FAMILY, None, {}, "for one table size"),
        (FAMILY, [3, 4], {}, "for one table size"),
        (FAMILY, [11], {}, "seats 2 to 10"),
        (FAMILY, [4], {"seat": 4}, "from 0 to 3, not 4"),
        (FAMILY, [4], {"turned": "8H", "trump": "S"}, "its suit must be trump"),
        (Rules(deck=8), [4], {"turned": "2H"}, "stripped from the deck"),
        (Rules(deck=2), [4], {"turned": "AS"}, "none can be turned"),
        (Rules(deck=2, no_card_left="dealers-card"), [4], {}, "dealer shows"),
        (Rules(schedule=(2, 2), trump=("hearts", "none")), [4], {}, "hearts or none"),
    ],
)
def test_what_cannot_be_drawn_is_refused(rules, sizes, choices, cause):
    with pytest.raises(OhHellError, match=cause):
        TwoCardQuestion.of(rules, sizes, **choices)
