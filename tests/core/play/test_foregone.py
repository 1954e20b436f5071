from random import Random

import pytest
from hypothesis import given

from ohhell import Round, Rules
from ohhell.core.play.foregone import is_foregone
from tests.support.games import any_rules, players, seeds, states


def position_after(hands, *moves, **rules):
    round_ = Round.dealt(Rules().replace(hook=False, **rules), hands, dealer=1, turned="8S")
    for move in moves:
        round_ = round_.move(move)
    return round_.position()


@pytest.mark.parametrize(
    ("hands", "moves", "expected"),
    [
        (["AS KS", "2H 3H"], [2, 0], True),
        (["5H 4H", "2D 3D"], [0, 0], True),
        (["AH AD", "2C 3C"], [2, 0], False),  # For all that she knows, they will be trumped.
        (["AH KD", "2C 2D"], [1, 0, "AH"], True),
        (["AH KD", "2C 2S"], [1, 0, "AH"], False),
        (["2C 2D", "AH KD"], [0, 0], False),  # A two that is led may win.
        (["AS KS", "2H 3H"], [], False),
    ],
)
def test_only_what_the_seat_knows_makes_a_round_foregone(hands, moves, expected):
    assert is_foregone(position_after(hands, *moves)) == expected


@given(any_rules(), players, seeds)
def test_no_choice_in_a_foregone_round_changes_anybodys_points(rules, seats, seed):
    def points(round_, seat, rng):
        while round_.phase != "over":
            legal = round_.legal_moves
            round_ = round_.move(rng.choice(legal) if round_.to_move == seat else legal[0])
        return round_.points

    for game in states(rules, seats, seed):
        if game.round and is_foregone(position := game.round.position()):
            assert len({points(game.round, position.seat, Random(n)) for n in range(4)}) == 1
