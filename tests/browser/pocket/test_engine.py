"""The WebAssembly kernels, held to the native ones."""

import pytest

from tests.support.pocket.thinker import in_both_pythons

FIGURES = """
from random import Random
from ohhell import Game, Rules, bot
from ohhell.bots.expert import instinct, network
from ohhell.bots.outcomes import Search
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.par import par

result = {"chances": [], "beliefs": [], "tricks": [], "par": [], "moves": []}
for seed, (changes, players) in enumerate([
    ({}, 4),
    ({"trump": "named", "must_trump": True, "first_lead": "highest-bidder"}, 3),
    ({"bidding": "at-once", "hook": False, "break_trump": True, "must_beat": True}, 7),
    ({"decks": 2, "twins": "cancel", "high_jokers": 3, "low_jokers": 4, "blind_rounds": [1],
      "streak": {"length": 2, "made": 10}, "multipliers": {2: 2}}, 11),
]):
    rng, rules = Random(seed), Rules().replace(schedule=[2, 7], **changes)
    game = Game.start(rules, list("ABCDEFGHIJK"[:players]), rng)
    while not game.is_over:
        game = game if game.round else game.deal(rng)
        position = game.position()
        if len(position.legal) > 1 and rng.random() < 1.5 / players:
            search = Search(position, Random(seed))
            result["chances"] += instinct(position).values()
            result["beliefs"] += search.beliefs.models.ravel().tolist()
            playouts = search.outcomes(position.legal[:3], 1500).playouts
            result["tricks"].append(playouts.taken.tolist())
            result["moves"].append(str(bot("master", seed)(position)))
        game = game.move(rng.choice(position.legal))
    result["par"] += par(network(SHIPPED), game.finished[-1].steps()[0][0], 50, seed).tolist()
"""


def share_alike(one, other):
    return sum(a == b for a, b in zip(one, other, strict=True)) / len(one)


def test_the_same_seeds_give_the_same_chances_playouts_and_moves(pocket):
    native, prebuilt = in_both_pythons(pocket.page.evaluate, FIGURES)
    for figures in ("chances", "beliefs"):
        assert prebuilt[figures] == pytest.approx(native[figures], abs=1e-4)
    # Floats are added in another order, so once in a while a close call falls the other way.
    assert len(native["tricks"]) > 20
    for figures in ("tricks", "moves", "par"):
        print(figures, len(native[figures]), share_alike(native[figures], prebuilt[figures]))
        assert share_alike(native[figures], prebuilt[figures]) >= 0.9


def test_a_seeded_game_waits_for_the_engine_and_repeats(pocket):
    table = {"rules": {"schedule": [4]}, "bots": ["master"] * 2, "start": True, "seed": 7}
    records = []
    for _ in ("from cold", "with the engine loaded"):
        (ann := pocket.create(**table)).finish()
        records.append(ann.get("/record").json()["rounds"])
    assert records[0] == records[1]
