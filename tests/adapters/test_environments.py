from random import Random

import numpy as np
import pytest

from ohhell import IllegalMove, InvalidRules, Round, Rules
from ohhell.adapters.actions import ACTION_OF, MOVES
from ohhell.adapters.batch_v0 import Batch
from ohhell.adapters.observations import observation_of
from ohhell.core.cards import SUITED
from ohhell.engine.kernels.state import HANDS
from ohhell.engine.kernels.translate import CODE
from tests.support import released_for_this_python
from tests.support.games import reshuffled, states

RULES = {
    "family": Rules(),
    "sealed": Rules.preset("oh-heck"),
    "odd": Rules(top=3, trump="named", forehead=True, must_trump=True, deck=6),
}


# Its advice is for environments without action masks, which are a Dict as in its own card games.
@pytest.mark.filterwarnings("ignore:Observation")
@pytest.mark.parametrize("name", RULES)
def test_pettingzoo_accepts_it(name):
    released_for_this_python("pettingzoo")
    from pettingzoo.test import api_test, seed_test

    from ohhell.adapters import oh_hell_v0

    api_test(oh_hell_v0.env(RULES[name], 3), num_cycles=150)
    seed_test(lambda: oh_hell_v0.env(RULES[name], 3), num_cycles=50)


@pytest.mark.parametrize("name", RULES)
def test_an_observation_holds_nothing_hidden(name):
    rng = Random(1)
    for game in list(states(RULES[name].replace(top=3, bidding="left-of-dealer"), 3, 1))[:-1]:
        seat = rng.randrange(3)
        twin = reshuffled(game.round, seat, rng)
        assert np.array_equal(*(observation_of(each, seat) for each in (game.round, twin)))


def test_sealed_bids_are_not_observed():
    round_ = Round.dealt(RULES["sealed"], ["AS", "KS", "QS"], dealer=0)
    zero, one = ([observation_of(round_.bid(bid), seat) for seat in (0, 1)] for bid in (0, 1))
    assert list(map(np.array_equal, zero, one)) == [False, True]


@pytest.mark.parametrize(
    ("name", "players", "cards"),
    [("family", 4, 13), ("family", 5, 3), ("sealed", 2, 6), ("odd", 3, 4)],
)
def test_the_batch_plays_as_core_does(name, players, cards):
    batch, rng = Batch(8, RULES[name], players, cards), Random(2)
    steps = batch.reset(seed=3)

    def dealt(at):
        masks, row = batch._states[at, HANDS : HANDS + players], steps.observations[at]
        hands = [[card for card in SUITED if mask >> CODE[card] & 1] for mask in masks]
        turned = SUITED[row[52:104].argmax()] if row[52:104].any() else None
        trump = [*"CDHS", None, "?"][row[104:110].argmax()]
        return Round.dealt(RULES[name], hands, dealer=players - 1, turned=turned, trump=trump)

    rounds, ended = [dealt(at) for at in range(8)], 0
    while ended < 16:
        for at, round_ in enumerate(rounds):
            assert steps.to_move[at] == round_.to_move
            assert {MOVES[each] for each in steps.action_masks[at].nonzero()[0]} == set(
                round_.legal_moves
            )
            assert np.array_equal(steps.observations[at], observation_of(round_, round_.to_move))
        moves = [rng.choice(round_.legal_moves) for round_ in rounds]
        steps = batch.step([ACTION_OF[move] for move in moves])
        for at, round_ in enumerate(map(Round.move, rounds, moves)):
            over = round_.phase == "over"
            assert (steps.done[at], *steps.rewards[at]) == (
                over,
                *(round_.points if over else [0] * players),
            )
            rounds[at], ended = dealt(at) if over else round_, ended + over


@pytest.mark.parametrize("actions", [[52, 0], [52, 999], [52, -1], [52], [52.0, 52.0]])
def test_one_illegal_action_stops_the_whole_step(actions):
    batch, other = Batch(2), Batch(2)
    for each in (batch, other):
        each.reset(seed=1)
    with pytest.raises(IllegalMove):
        batch.step(actions)
    assert all(map(np.array_equal, batch.step([53, 53]), other.step([53, 53])))


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"decks": 2}, "cannot play with two decks or jokers"),
        ({"low_jokers": 1}, "cannot play with two decks or jokers"),
        ({"blind_rounds": [1]}, "no blind rounds, multipliers or streaks"),
    ],
)
def test_a_rule_that_the_batch_cannot_express_is_refused(keys, cause):
    with pytest.raises(InvalidRules, match=cause):
        Batch(1, Rules.from_dict(keys))


def test_pettingzoos_environment_refuses_jokers():
    released_for_this_python("pettingzoo")
    from ohhell.adapters import oh_hell_v0

    with pytest.raises(InvalidRules, match="room for 52 different cards"):
        oh_hell_v0.env(rules="wizard")
