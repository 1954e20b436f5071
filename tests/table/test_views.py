from dataclasses import replace
from random import Random

from hypothesis import given

from ohhell.formats.encoding import encoded
from ohhell.table.roster import Member, Roster
from ohhell.table.state import Table
from ohhell.table.views import table_view
from tests.support.games import NAMES, any_rules, players, reshuffled, seeds, states


@given(any_rules(), players, seeds)
def test_no_byte_of_a_view_depends_on_a_hidden_card_or_a_sealed_bid(rules, seats, seed):
    members = tuple(Member(seat, NAMES[seat]) for seat in range(seats))
    table = Table(
        id="t",
        code="C",
        date="",
        rules=rules,
        chairs=0,
        seed=None,
        roster=Roster(members),
        cuts=((),),
    )
    rng = Random(seed)
    for game in list(states(rules, seats, seed))[:-1:3]:
        seat = rng.choice([None, game.round.to_move, rng.randrange(seats)])
        twin = replace(game, round=reshuffled(game.round, seat, rng))
        you = [] if seat is None else [seat]
        real, other = (encoded(table_view(replace(table, game=g), you)) for g in (game, twin))
        assert real == other
