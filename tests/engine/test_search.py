from dataclasses import replace
from itertools import permutations
from random import Random

import numpy as np
import pytest
from hypothesis import given

from ohhell import Game, Round, Rules, bot
from ohhell.bots import play_out
from ohhell.bots.expert import network
from ohhell.bots.outcomes import Search
from ohhell.engine.kernels.translate import CODE
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import Workspace, forward_pass
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.rivals import models
from ohhell.engine.rivals.beliefs import Beliefs
from ohhell.engine.search.inference import likely_deals
from ohhell.engine.search.unseen import Unseen
from tests.support.games import NAMES, any_rules, players, seeds, states


def chances_by_model(position):
    """By model and legal move."""
    state, workspace = Unseen.of(position, 0).now(), Workspace.blank()
    count, _ = forward_pass(network(SHIPPED), state, Aims.of(position.points), workspace)
    chances = np.zeros((models.MODELS, count), np.float32)
    for model, row in enumerate(chances):
        models.model_chances(state, model, workspace.logits, workspace.moves, row)
    return chances


@given(any_rules(), players, seeds)
def test_every_model_gives_every_legal_move_some_chance(rules, seats, seed):
    for game in list(states(replace(rules, forehead=False), seats, seed))[:-1:7]:
        chances = chances_by_model(game.position())
        assert chances.shape[1] == len(game.position().legal)
        assert chances.sum(1) == pytest.approx(1, abs=1e-5)
        assert chances.min() > 0


def test_a_thrifty_player_wins_cheaply_and_a_grabby_one_with_its_best():
    hands = ["5H 2C 3C", "4H 9H AH", "6H 4C 5C"]
    round_ = Round.dealt(Rules(), hands, turned="8S", dealer=2).bid(0).bid(1).bid(0).play("5H")
    chances = chances_by_model(round_.position())[models.EVEN :: models.LEANINGS]
    favourites = [["4H", "9H", "AH"][row.argmax()] for row in chances]
    assert (favourites[models.THRIFTY], favourites[models.GRABBY]) == ("9H", "AH")


def test_deals_and_models_come_as_often_as_counting_every_one_says():
    # Seat 0 has led the queen of hearts, and seat 1 has shown that it holds none.
    rules, moves, beliefs = Rules(deck=4), [1, 0, 0, "QH", "KC"], Beliefs.after([], 3, 2)

    def played(first, second):
        round_ = Round.dealt(rules, [f"QH {first}", f"KC {second}", "AD KH"], turned="QS", dealer=2)
        weights = beliefs.models.copy()
        for move in moves:
            position = round_.position()
            in_order = sorted(position.legal, key=lambda each: CODE.get(each, each))
            weights[:, position.seat] *= chances_by_model(position)[:, in_order.index(move)]
            round_ = round_.move(move)
        return round_.position(), beliefs.companies * weights[:, 1].sum(1) @ weights[:, 0]

    position, _ = played("AS", "QC")
    exact, found = np.zeros((2, 64, 64, models.MODELS))
    for first, second in permutations(position.unseen, 2):
        if second.suit != "H":
            exact[CODE[first], CODE[second]] = played(first, second)[1]
    unseen, aims = Unseen.of(position, 1), Aims.of(position.points)
    deals = likely_deals(network(SHIPPED), unseen, 2, aims, beliefs, 30_000)
    np.add.at(found, (*deals.cards.T[:2], deals.models[:, 0]), deals.weights)

    assert not found[exact == 0].any()
    by_deal = exact.sum(2)
    assert by_deal.max() > 20 * by_deal[by_deal > 0].min()
    for axes in (2, (0, 1)):
        assert found.sum(axes) / found.sum() == pytest.approx(
            exact.sum(axes) / exact.sum(), abs=0.01
        )


def test_a_few_rounds_tell_the_simple_players_from_the_strong():
    rng, levels = Random(1), ["expert", "novice", "expert", "random"]
    game = Game.start(Rules(schedule=(5, 6, 7, 8, 9, 10, 2)), NAMES[:4], rng)
    while len(game.finished) < 6 or not game.round or game.round.to_move != 0:
        game = (
            game.move(bot(levels[game.round.to_move], 1)(game.position()))
            if game.round
            else game.deal(rng)
        )
    known, bare = (
        Search(each, rng).beliefs.simple for each in (game.position(), game.round.position())
    )
    assert known[1:] == pytest.approx([1, 0, 1], abs=0.1)
    assert bare[1:] == pytest.approx([0.4] * 3, abs=0.2)


def test_a_bare_position_shows_who_plays_by_habit():
    def simple(level):
        rng, chances = Random(2), []
        for _ in range(8):
            game = Game.start(Rules(schedule=(10,)), NAMES[:4], rng)
            (round_,) = play_out(game, [bot(level, 1)] * 4, rng).finished
            position = round_.steps()[32][0].position()
            search, aims = Search(position, rng), Aims.of(position.points)
            deals = likely_deals(
                search.network, search.unseen, position.seat, aims, search.beliefs, 200
            )
            chances.append(deals.simple.sum() / 3)
        return np.mean(chances)

    assert simple("novice") > 0.7 > 0.3 > simple("expert")
