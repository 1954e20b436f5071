"""Whatever is tapped, no hand is shown to the wrong person, nothing breaks, and the game can end.

OHHELL_TAPS is how many taps each scene gets, and OHHELL_SEED chooses others.
"""

import os
from random import Random

import pytest

from tests.browser.support.monkey import Monkey
from tests.support.pads import Keeper

TAPS = int(os.environ.get("OHHELL_TAPS", 50))
SEED = os.environ.get("OHHELL_SEED", "0")
TAPS_A_GAME = min(TAPS, 120)
RULES = [
    {"schedule": [3, 2, 1]},
    {"schedule": [2, 1, 2], "forehead": True},
    {"schedule": [2, 3], "bidding": "at-once", "hook": False},
    {"schedule": [3, 2], "trump": "named"},
    {"schedule": [2, 2, 2], "target": 15},
]


def pace(rng):
    when = rng.choice(["alone", "alone", "always"])
    return {
        "pace": rng.choice(["instant", "instant", "quick"]),
        "forcedCards": when,
        "oneTap": when,
    }


def a_table(visit, server, rng):
    ann = server.create(rules=rng.choice(RULES), chairs=3)
    ben = server.join(ann, "Ben")
    if rng.random() < 0.8:
        ann.send("start")
    return [visit.seat(each, settings=pace(rng)) for each in (ann, ben)], [["Ben"], ["Ann"]]


def a_shared_phone(visit, server, rng):
    ann = server.create(rules=rng.choice(RULES), bots=["random"] * rng.randrange(2))
    for name in ("Ben", "Cy")[: rng.randint(1, 2)]:
        cookie = {"Cookie": f"ohhell_device={ann.token}"}
        server.post("/api/join", {"code": ann.code, "name": name}, headers=cookie)
    ann.send("start")
    return [visit.seat(ann, settings=pace(rng))], [[]]


def a_pad(visit, server, rng):
    players = ["Ann", "Ben", "Cy", "Di"][: rng.randint(3, 4)]
    pad = Keeper(server, players=players, rules=rng.choice(RULES), dealer=0)
    return [visit(pad.link, settings={"oneCardByName": True})], [[]]


def bots_alone(visit, server, rng):
    ann = server.create(rules=rng.choice(RULES), bots=["novice", "steady"], start=True)
    return [visit.seat(ann, settings=pace(rng))], [[]]


@pytest.mark.timeout(420 + TAPS)
@pytest.mark.parametrize(
    ("scene", "transport"),
    [
        *((each, "http") for each in (a_table, a_shared_phone, a_pad)),
        *((each, "pocket") for each in (bots_alone, a_shared_phone, a_pad)),
    ],
    indirect=["transport"],
)
def test_random_taps_show_no_hand_raise_no_error_and_meet_no_dead_end(visit, server, scene):
    monkey, games = Monkey(None, visit.errors), 0
    while monkey.taps < TAPS:
        monkey.rng = Random(f"{SEED} {scene.__name__} {games}")
        monkey.sit_at(*scene(visit, server, monkey.rng))
        monkey.fool_about(TAPS_A_GAME)
        monkey.finish()
        visit.close()
        games += 1
    print(f"{monkey.taps} taps, with {monkey.double_taps} double taps, in {games} games")
    visit.expect_errors("status of 4", "response code: 403")
