from collections import Counter
from dataclasses import replace
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given

from ohhell import Round, Rules
from ohhell.bots.expert import instinct, network
from ohhell.bots.outcomes import rounded_network
from ohhell.engine.kernels.translate import CODE, stakes_of
from ohhell.engine.network.forward_pass import Workspace, forward_pass
from ohhell.engine.network.rounded import rounded_pass
from ohhell.engine.search.inference import DOUBT, SOFTNESS, likely_deals
from ohhell.engine.search.unseen import Unseen
from tests.support.games import any_rules, players, seeds, states


@given(any_rules(), players, seeds)
def test_the_rounded_network_thinks_as_the_exact_one_does(rules, seats, seed):
    exact, rounded, alike = Workspace.blank(), Workspace.blank(), np.ones(10, np.float32)
    for game in list(states(replace(rules, forehead=False), seats, seed))[:-1:7]:
        position = game.position()
        shown = Unseen.of(position, 0).now(), stakes_of(position.points), alike
        count, _ = forward_pass(network(), *shown, exact)
        assert rounded_pass(rounded_network(), *shown, rounded) == count
        assert list(rounded.moves[:count]) == list(exact.moves[:count])
        assert rounded.logits[:count] == pytest.approx(exact.logits[:count], abs=0.75)


def likelihood(round_, move):
    position = round_.position()
    if position.legal == (move,):
        return 1
    chances = instinct(position, Unseen.of(position, 0).now())
    softened = {each: chance**SOFTNESS for each, chance in chances.items()}
    return DOUBT + (1 - DOUBT) * softened[move] / sum(softened.values())


def test_deals_come_as_often_as_counting_every_one_says():
    # Seat 0 has led the queen of hearts, and seat 1 has shown that it holds none.
    rules, moves = Rules(deck=4), [1, 0, 0, "QH", "KC"]

    def played(first, second):
        round_ = Round.dealt(rules, [f"QH {first}", f"KC {second}", "AD KH"], turned="QS", dealer=2)
        weight = 1
        for move in moves:
            weight *= likelihood(round_, move) if round_.to_move != 2 else 1
            round_ = round_.move(move)
        return round_.position(), weight

    position, _ = played("AS", "QC")
    exact = Counter()
    for first, second in permutations(position.unseen, 2):
        if second.suit != "H":
            exact[CODE[first], CODE[second]] = played(first, second)[1]

    stakes, found = stakes_of(position.points), Counter()
    deals = likely_deals(rounded_network(), Unseen.of(position, 1), 2, stakes, 30_000)
    for cards, weight in zip(deals.cards.tolist(), deals.weights, strict=True):
        found[cards[0], cards[1]] += weight

    assert set(found) <= set(exact)
    assert max(exact.values()) > 20 * min(exact.values())
    assert {deal: found[deal] / found.total() for deal in exact} == pytest.approx(
        {deal: exact[deal] / exact.total() for deal in exact}, abs=0.01
    )
