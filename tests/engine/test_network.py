"""The sparse passes in whole numbers, against plain products of matrices."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given

from ohhell import Round, Rules
from ohhell.engine.kernels.translate import CODE, opening
from ohhell.engine.learning import selfplay
from ohhell.engine.learning.duel import duel
from ohhell.engine.network import clues, layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import UNIT, Network, Workspace, forward_pass, to_chances
from ohhell.engine.network.moves import list_outputs
from ohhell.engine.network.viewpoint import suit_slots
from ohhell.engine.network.weights import read_weights
from ohhell.engine.search.unseen import Unseen
from ohhell.training.dense import backward
from ohhell.training.lessons import lessons
from ohhell.training.recipe import FROM_NOTHING
from tests.support.games import any_rules, players, seeds, states

WEIGHTS, _ = read_weights()
NETWORK = Network.of(WEIGHTS)
GROUP_OF_OUTPUT = [name for name, size in layout.OUTPUTS.items() for _ in range(size)]


@given(any_rules(), players, seeds)
def test_the_forward_pass_is_the_product_of_the_matrices(rules, seats, seed):
    workspace = Workspace.blank()
    for game in list(states(replace(rules, forehead=False), seats, seed))[:-1:7]:
        position = game.position()
        state = Unseen.of(position, 0).now()
        moves, features = forward_pass(NETWORK, state, Aims.of(position.points), workspace)
        first = workspace.values[:features] @ WEIGHTS.first[workspace.active[:features]]
        second = first.clip(0) @ WEIGHTS.second + WEIGHTS.second_bias
        third = second.clip(0) @ WEIGHTS.third + WEIGHTS.third_bias
        outputs = WEIGHTS.last @ third.clip(0) + WEIGHTS.last_bias
        for move, logit in zip(workspace.moves[:moves], workspace.logits, strict=False):
            rows = workspace.outputs[
                : list_outputs(state, suit_slots(state), move, workspace.outputs)
            ]
            assert len({GROUP_OF_OUTPUT[row] for row in rows if row < layout.MARGIN}) == len(rows)
            # The kernel's weights are rounded, which shows most in the largest logits.
            assert logit == pytest.approx(outputs[rows].sum(), abs=0.75, rel=0.1)


def dense(matrix, rows, width):
    whole = np.zeros((rows, width))
    for row, (count, columns, values) in zip(whole, zip(*matrix, strict=True), strict=False):
        np.add.at(row, columns[:count], values[:count])
    return whole


def test_the_backward_pass_is_the_chain_rule(monkeypatch):
    batches, backward_pass = [], selfplay.backward_pass
    monkeypatch.setattr(
        selfplay, "backward_pass", lambda *job: batches.append(job) or backward_pass(*job)
    )
    loss = FROM_NOTHING.loss._replace(temperature=0.02, thrift=1e-3)
    gradient, _ = selfplay.practise(WEIGHTS, lessons(100, Random(1)), loss, 1, seed=1)

    ((_, batch, rows, *_),) = batches
    inputs = dense(batch.inputs, rows, layout.INPUTS.size)
    errors = dense(batch.errors, rows, layout.OUTPUTS.size)
    hidden = [
        sums[:rows, :width].clip(0) / UNIT
        for sums, width in zip(batch.sums, WEIGHTS.widths, strict=True)
    ]
    expected = backward(WEIGHTS, inputs, hidden, errors, loss.thrift)
    for found, wanted in zip(gradient, expected, strict=True):
        assert np.abs(found - wanted).max() < 1e-4 * np.abs(wanted).max()


def test_a_clue_is_the_last_card_of_a_suit_and_how_it_was_played():
    hands = ["9H 2H 3C", "5H KH 4C", "AH 2D 6C"]
    round_ = Round.dealt(Rules(), hands, turned="8S", dealer=2)
    state = opening(round_, round_.deal.hands)
    for move in (0, 0, 2, *map(CODE.get, ("9H", "5H", "AH", "6C", "3C", "4C", "2D", "2H", "KH"))):
        clues.advance(state, move)
    assert [clues.clue_to(state, seat, 2) for seat in range(3)] == [
        (2, CODE["2H"], 2 * clues.DISCARDS + True),
        (2, CODE["KH"], 2 * clues.DISCARDS + True),
        (1, CODE["AH"], 2 * clues.TAKES_OVER + False),
    ]


def test_a_network_is_level_with_itself_in_a_duel_and_beats_an_untrained_one():
    rules = Rules()
    start = opening(Round.dealt(rules, ["AS 2S 3S", "4S 5S 6S", "7S 8S 9S"], turned="2H", dealer=0))
    points, untrained = np.array(rules.scoring.table(3), float), FROM_NOTHING.fresh_weights(1)
    assert duel(NETWORK, NETWORK, start, points, 50, 1) == pytest.approx(0)
    assert duel(NETWORK, Network.of(untrained), start, points, 200, 1).mean() > 2


@pytest.mark.parametrize("count", [8, 16, 27, 100])
def test_chances_are_the_same_to_the_last_bit_wherever_they_lie_in_memory(count):
    for logits in np.random.default_rng(0).normal(0, 2, (20, count)).astype(np.float32):
        room = np.concatenate([logits, np.zeros(2000, np.float32)])
        near, far = room[count : 2 * count], room[-count:]
        to_chances(room[:count], count, near)
        to_chances(room[:count], count, far)
        assert near.tolist() == far.tolist()
