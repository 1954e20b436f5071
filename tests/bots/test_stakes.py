"""What the bots and the coach make of streaks and multipliers."""

from dataclasses import replace

import pytest

from ohhell import Round, Rules, advise, bot
from ohhell.bots.streaks import prizes
from ohhell.bots.winning import blur
from ohhell.core.rules.streak import ROMANIAN


def first_to_bid(rules, hands, **known):
    round_ = Round.dealt(rules, hands, turned="3S", dealer=len(hands) - 1, number=1)
    return replace(round_.position(), **known)


def stake(run, to_come):
    position = first_to_bid(
        Rules(streak=ROMANIAN), ["2H 3H", "4H 5H"], runs=(run, 0), to_come=to_come
    )
    missed, made = prizes(position, 0)
    return made - missed


def test_a_bid_is_worth_more_the_longer_the_run_that_it_adds_to():
    stakes = [stake(run, (2,) * 9) for run in range(5)]
    assert stakes == sorted(set(stakes))


def test_in_the_last_round_only_a_run_that_it_can_complete_is_worth_anything():
    assert [stake(run, ()) for run in (-4, -3, 0, 3, 4)] == [10, 0, 0, 0, 10]


@pytest.mark.parametrize("level", ["steady", "master"])
@pytest.mark.parametrize("hands", [["QH", "2H", "3H", "9C"], ["QH 2D", "2H 4H", "3H 5H", "9C 9D"]])
def test_with_a_long_run_at_stake_the_safer_bid_is_made(level, hands):
    # A bid of 1 pays far more, so it is made even where it is not the likelier.
    rules = Rules().replace(
        hook=False, scoring={"special": {1: 200}}, streak={"length": 5, "made": 9000}
    )
    positions = (first_to_bid(rules, hands, runs=(run, 0, 0, 0), to_come=()) for run in (0, 4))
    bids = [bot(level, 0)(position) for position in positions]
    assert bids == [1, 0]


def test_a_doubled_round_to_come_leaves_the_game_more_open():
    known = {"scores": (0, 0), "to_come": (2,)}
    plain, doubled = (
        blur(first_to_bid(Rules(multipliers=((number, 2),)), ["2H", "3H"], **known))
        for number in (9, 2)
    )
    assert doubled == pytest.approx(2 * plain)


def test_the_coach_doubles_the_points_and_says_what_is_at_stake():
    rules = Rules().replace(multipliers={3: 2}, streak={"length": 2, "made": 10})
    advice = advise("AS", players=3, turned="2S", rules=rules, round=3, runs=[1, 0, 0])
    assert (advice.moves[0].move, advice.moves[0].points) == (1, 32)
    assert "count 2 times" in advice.notes[0] and "completes your run, for +10" in advice.notes[1]
