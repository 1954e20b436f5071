from collections import Counter
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ohhell import Position, Round, Rules
from ohhell.bots.expert import network
from ohhell.engine.kernels import bits, play
from ohhell.engine.kernels import state as at
from ohhell.engine.kernels.translate import code_of, opening, pile_of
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
    first, last = code_of(cards[0]), code_of(cards[-1])
    if any(first <= code_of(card) <= last for card in position.cards_out):
        return False
    return len(set(map(position.trick.taken_by, cards))) == 1


@settings(max_examples=200)
@given(any_rules(), st.integers(2, 12), seeds)
def test_the_engine_agrees_with_the_core_under_every_option(rules, seats, seed):
    rng, rules = Random(seed), rules.replace(forehead=False)
    seats = min(seats, rules.most_players())
    for dealt in random_game(rules, seats, seed).finished[:3]:
        round_ = dealt.as_dealt
        state = opening(round_, round_.deal.hands)
        while round_.phase != "over":
            assert state[at.TO_MOVE] == round_.to_move
            assert play.legal_moves(state) == sum(1 << code_of(move) for move in round_.legal_moves)
            (*others, forced) = round_.position().equal_moves
            assert others or play.forced_move(state) in (play.NOT_FORCED, *map(code_of, forced))
            assert (
                not others or play.forced_move(state) == play.NOT_FORCED or splits_no_trick(round_)
            )
            move = rng.choice(round_.legal_moves)
            round_ = round_.move(move)
            play.make_move(state, code_of(move))
            if round_.trick.plays:
                assert state[at.WINNING] == round_.trick.winner
        assert state[at.PHASE] == at.OVER
        assert tuple(state[at.TAKEN : at.TAKEN + seats]) == round_.taken
        voids = [sum(bits.suit_mask(code_of(suit)) for suit in each) for each in round_.voids]
        assert list(state[at.VOIDS : at.VOIDS + seats]) == voids


@given(any_rules(), players, seeds)
def test_the_network_is_shown_no_hidden_card_even_where_the_state_has_them(rules, seats, seed):
    def thoughts(round_):
        state = Unseen.of(round_.position(), 0).now()
        for seat in range(seats):
            state[[at.HANDS + seat, at.HANDS + seat + at.SPARES]] = pile_of(round_.hand(seat))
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


def test_a_deal_gives_every_copy_of_every_card_its_share():
    rules = Rules(decks=2, deck_size=24, high_jokers=4, low_jokers=3)
    deck = rules.cards_in_deck(5)
    hands = [deck[seat:50:5] for seat in range(5)]
    start, rng = opening(Round.dealt(rules, hands, turned="HI", dealer=0)), np.array([1])
    held = Counter()
    for _ in range(3000):
        play.deal(state := start.copy(), rng)
        hands = [
            Counter(
                {card: at.count_of(state, at.HANDS + seat, 1 << code_of(card)) for card in cards}
            )
            for seat, cards in enumerate([("AS", "9C", "HI", "LO")] * 5)
        ]
        assert sum(hands, Counter()) <= Counter(AS=2, HI=3, LO=3) + Counter(["9C", "9C"])
        held += hands[4]
    shares = {card: count / 3000 * 54 / 10 for card, count in held.items()}
    assert shares == pytest.approx({"AS": 2, "9C": 2, "HI": 3, "LO": 3}, rel=0.08)


def test_random_deals_make_as_many_bids_as_chance_says():
    # With one card each and no hook, a random bid is made half of the time.
    start = opening(Round.dealt(Rules(hook=False), ["AS", "KS", "QS"], turned="2S", dealer=0))
    made = play.play_random_deals(start, 30_000, np.array([1]), start.copy())
    assert made / 90_000 == pytest.approx(0.5, abs=0.01)
