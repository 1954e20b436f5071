import json
from itertools import groupby
from random import Random

from hypothesis import given

from ohhell import Game, Position, Record, Round, Rules
from ohhell.core.cards import SUITED
from ohhell.core.play.deal import cut_for_deal, won_the_cut
from tests.support import released_for_this_python
from tests.support.games import NAMES, any_rules, players, reshuffled, seeds, states


@given(any_rules(), players, seeds)
def test_random_games_keep_the_invariants(rules, seats, seed):
    *under_way, game = states(rules, seats, seed)
    for each in under_way[seed % 7 :: 7]:
        position = each.position()
        assert Position.from_dict(json.loads(json.dumps(position.to_dict()))) == position
        twin = reshuffled(each.round, position.seat, Random(seed))
        assert twin.position(position.seat) == each.round.position()
    for number, round_ in enumerate(game.finished):
        assert round_.dealer == (game.finished[0].dealer + number) % seats
        assert sum(round_.taken) == round_.cards
        assert sorted(card for _, card in round_.plays) == sorted(sum(round_.deal.hands, ()))
        assert not (rules.hooked(round_.cards) and sum(round_.bids) == round_.cards)
    totals = [sum(round_.points[seat] for round_ in game.finished) for seat in range(seats)]
    lines = zip(game.finished, game.sheet.lines, strict=True)
    counted = [each for each, line in lines if not line.tie_break]
    for seat in range(seats if rules.streak.length else 0):
        made = (
            r.bids[seat] == r.taken[seat] for r in counted if r.cards >= rules.streak.from_cards
        )
        for was_made, run in groupby(made):
            prize = rules.streak.made if was_made else rules.streak.missed
            totals[seat] += len(list(run)) // rules.streak.length * prize
    assert list(game.sheet.totals) == totals
    assert {totals[winner] for winner in game.sheet.winners} == {max(totals)}
    assert Record.from_dict(json.loads(json.dumps(Record.of(game).to_dict()))) == Record.of(game)


def test_the_highest_cut_deals_and_ties_cut_again():
    all_cuts = [cut_for_deal(10, Random(seed)) for seed in range(50)]
    assert any(len(cuts) > 1 for cuts in all_cuts)
    for cuts in all_cuts:
        for cut, next_seats in zip(
            cuts, [*([s for s, _ in c] for c in cuts[1:]), [won_the_cut(cuts)]], strict=True
        ):
            top = max(card.rank for _, card in cut)
            assert [seat for seat, card in cut if card.rank == top] == next_seats


def test_a_deck_of_four_aces_can_still_be_cut():
    assert Game.start(Rules(deck=2), ["Ann", "Ben"], Random(1)).sheet.next_dealer in (0, 1)


def whole_deck(no_card_left):
    rng = Random(3)
    return (
        Game.start(Rules(schedule=(13,), no_card_left=no_card_left), NAMES[:4], rng).deal(rng).round
    )


def test_when_no_card_is_left_trump_is_cut_absent_or_the_dealers_card():
    assert whole_deck("cut").trump in list("CDHS")
    assert whole_deck("none").trump is None
    round_ = whole_deck("dealers-card")
    (card,) = round_.position().shown[round_.dealer]
    assert (card.suit, round_.turned) == (round_.trump, None)
    assert card in round_.hand(round_.dealer)


def test_a_thousand_deals_agree_with_openspiel():
    pyspiel = released_for_this_python("pyspiel")
    rng = Random(0)
    for _ in range(1000):
        seats = rng.randint(3, 7)
        cards = rng.randint(1, 51 // seats)
        state = pyspiel.load_game(
            "oh_hell", {"players": seats, "num_tricks_fixed": cards}
        ).new_initial_state()
        while state.is_chance_node():
            state.apply_action(rng.choice(state.chance_outcomes())[0])
        _, dealer, *dealt, turned = state.history()
        hands = [[SUITED[card] for card in dealt[seat::seats]] for seat in range(seats)]
        round_ = Round.dealt(Rules(), hands, turned=SUITED[turned], dealer=dealer)
        while not state.is_terminal():
            actions = {
                action - 52 if action >= 52 else SUITED[action]: action
                for action in state.legal_actions()
            }
            assert (round_.to_move, set(round_.legal_moves)) == (
                state.current_player(),
                set(actions),
            )
            move = rng.choice(round_.legal_moves)
            round_ = round_.move(move)
            state.apply_action(actions[move])
        assert list(round_.points) == state.returns()
