from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings

from ohhell import Position, Round, Rules
from ohhell.bots.expert import network
from ohhell.engine.kernels import bits, play
from ohhell.engine.kernels.translate import code_of, mask_of, opening
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.features import MOST_ACTIVE
from ohhell.engine.network.forward_pass import Workspace, forward_pass
from ohhell.engine.network.layout import INPUTS
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.unseen import Unseen
from tests.support.games import any_rules, players, random_game, reshuffled, seeds, states

NETWORK = network(SHIPPED)


def splits_no_trick(round_):
    """Whether only cards that have already lost this trick lie between the legal ones."""
    position, cards = round_.position(), sorted(round_.legal_cards, key=code_of)
    between = range(code_of(cards[0]), code_of(cards[-1]))
    return not any(
        code_of(card) in between for card in (*position.cards_out, position.trick.best.card)
    )


@settings(max_examples=150)
@given(any_rules(), players, seeds)
def test_the_engine_agrees_with_the_core_under_every_option(rules, seats, seed):
    rng = Random(seed)
    for dealt in random_game(rules, seats, seed).finished[:3]:
        round_ = Round.from_deal(rules.replace(forehead=False), dealt.deal, dealt.dealer)
        state = opening(round_, round_.deal.hands)
        while round_.phase != "over":
            assert state[play.TO_MOVE] == round_.to_move
            assert play.legal_moves(state) == sum(1 << code_of(move) for move in round_.legal_moves)
            (*others, forced) = round_.position().equal_moves
            assert others or play.forced_move(state) in (play.NOT_FORCED, *map(code_of, forced))
            assert (
                not others or play.forced_move(state) == play.NOT_FORCED or splits_no_trick(round_)
            )
            move = rng.choice(round_.legal_moves)
            round_ = round_.move(move)
            play.make_move(state, code_of(move))
        assert state[play.PHASE] == play.OVER
        assert tuple(state[play.TAKEN : play.TAKEN + seats]) == round_.taken
        voids = [sum(bits.suit_mask(code_of(suit)) for suit in each) for each in round_.voids]
        assert list(state[play.VOIDS : play.VOIDS + seats]) == voids


@given(any_rules(), players, seeds)
def test_the_network_is_shown_no_hidden_card_even_where_the_state_has_them(rules, seats, seed):
    def thoughts(round_):
        state = Unseen.of(round_.position(), 0).now()
        state[play.HANDS : play.HANDS + seats] = [mask_of(round_.hand(s)) for s in range(seats)]
        workspace, aims = Workspace.blank(), Aims.of(round_.position().points)
        moves, features = forward_pass(NETWORK, state, aims, workspace)
        assert (
            features < MOST_ACTIVE
            and 0 <= min(workspace.active) <= max(workspace.active) < INPUTS.size
        )
        return list(workspace.logits[:moves])

    for game in list(states(replace(rules, forehead=False), seats, seed))[:-1:11]:
        assert thoughts(game.round) == thoughts(
            reshuffled(game.round, game.round.to_move, Random(seed))
        )


def test_both_ways_to_find_the_nth_card_agree():
    mask = 0x1A2B_0C3D_1E4F_0051
    cards = [bit for bit in range(64) if mask >> bit & 1]
    by_counting = bits.inlined(bits._nth_bit_by_counting)
    assert (
        [bits.nth(mask, n) for n in range(len(cards))]
        == [by_counting(mask, n).bit_length() - 1 for n in range(len(cards))]
        == cards
    )


def test_redealing_keeps_to_the_voids_and_favours_no_card():
    keys = {"players": 3, "dealer": 2, "seat": 0, "cards": 6, "turned": "8S", "bids": [1, 1, 1]}
    plays = [[0, "AH"], [1, "2C"], [2, "2H"]]
    position = Position.from_dict(keys | {"hand": "AS KS 3D 4D 5D", "plays": plays})
    unseen, held = Unseen.of(position, 1), Counter()
    for _ in range(20_000):
        hand = unseen.redealt()[1]
        held.update(card for card in position.unseen if hand >> code_of(card) & 1)
    assert set(held) == {card for card in position.unseen if card.suit != "H"}
    assert list(held.values()) == pytest.approx([20_000 * 5 / len(held)] * len(held), rel=0.08)


def test_random_deals_make_as_many_bids_as_chance_says():
    # With one card each and no hook, a random bid is made half of the time.
    start = opening(Round.dealt(Rules(hook=False), ["AS", "KS", "QS"], turned="2S", dealer=0))
    made = play.play_random_deals(start, 30_000, np.array([1]), start.copy())
    assert made / 90_000 == pytest.approx(0.5, abs=0.01)
