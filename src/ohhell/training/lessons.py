"""The mix of rounds that the network practises."""

from random import Random

import numpy as np

from ohhell.core.play.deal import shuffle_and_deal
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, OPTIONS
from ohhell.core.rules.scoring import SCORINGS
from ohhell.engine.kernels.play import MOST_SEATS
from ohhell.engine.kernels.translate import opening
from ohhell.engine.learning.selfplay import BY_NETWORK, Lessons
from ohhell.engine.network.aims import Aims, scale_of
from ohhell.engine.rivals.habits import GRABBY, THRIFTY
from ohhell.formats.presets import all_presets

FAMILY_OF_FOUR = 0.55
PRESETS = 0.27
"""The shares of rounds under the default rules, and under any preset. The rest mix any options."""
TO_WIN = 0.08
"""The share in which risk is sought or shunned, and some rivals matter more than others."""
OWN_STAKES = 0.08
"""The share in which players mind the rivals' scores more or less than their own. One who has a
streak at stake minds them less, and many people do not mind them at all."""
LEAGUE = 0.25
"""The share with players of simple habits, who leave the network fewer decisions to learn from."""
TABLE_SIZES = {2: 1.5, 3: 5, 4: 4, 5: 3, 6: 4, 7: 1.2, 8: 0.8, 9: 0.5, 10: 0.6}


def lessons(count: int, rng: Random) -> Lessons:
    rows = []
    for _ in range(count):
        round_ = _round(rng)
        aims = _aims(round_, rng)
        habits = np.full(MOST_SEATS, BY_NETWORK)
        if rng.random() < LEAGUE:
            habits[: round_.players] = _league(round_.players, aims, rng)
        boldness = np.array([rng.gauss(0, 0.45) for _ in habits], np.float32)
        rows.append((opening(round_), *aims, habits, boldness))
    return Lessons._make(map(np.array, zip(*rows, strict=True)))


def _aims(round_: Round, rng: Random) -> Aims:
    points = np.array(round_.rules.scoring.table(round_.cards))
    aims = Aims.of(points.tolist())
    if rng.random() < TO_WIN:
        # The table as it looks to a player who is behind (an appetite above 0) or ahead.
        gains, appetite = (
            (points - points[0, 0]) / scale_of(points.tolist()),
            rng.uniform(-1.2, 1.2),
        )
        aims = Aims.of(np.tanh((gains + 0.4) / 2 - appetite).tolist())
        aims.threats[:] = [rng.lognormvariate(0, 1.5) for _ in aims.threats]
    if rng.random() < OWN_STAKES:
        aims.spite[:] = [rng.choice([0, 0, 0.5, 1, 1.5]) for _ in aims.spite]
    return aims


def _league(players: int, aims: Aims, rng: Random) -> list[int]:
    """Who plays by habit. The network is told the chance of that, as a search would tell it."""
    learner, luck = rng.randrange(players), rng.random()
    chance = rng.choice([1, 1, rng.random(), rng.random()])
    mixed = rng.random() < 0.3
    aims.simple[:players] = [
        0 if seat == learner else rng.choice([0, chance]) if mixed else chance
        for seat in range(players)
    ]
    return [
        rng.choice([THRIFTY, GRABBY]) if luck < simple else BY_NETWORK
        for simple in aims.simple[:players]
    ]


def _round(rng: Random) -> Round:
    kind = rng.random()
    (players,) = rng.choices(list(TABLE_SIZES), list(TABLE_SIZES.values()))
    if kind < FAMILY_OF_FOUR:
        rules, players = Rules.preset("family"), 4
    elif kind < FAMILY_OF_FOUR + PRESETS:
        rules = Rules.preset(rng.choice(all_presets()).name)
        players = max(rules.min_players, min(players, rules.max_players))
    else:
        rules = _any_rules(rng)
    sizes = rules.hand_sizes(players)
    at = rng.randrange(len(sizes))
    choice = rules.trump_choice(sizes[:at], sizes[at], max(sizes))
    return Round.from_deal(rules, shuffle_and_deal(rules, players, sizes[at], 0, choice, rng), 0)


def _any_rules(rng: Random) -> Rules:
    bidding, first_lead = (
        rng.choice(list(OPTIONS[key].words)) for key in ("bidding", "first_lead")
    )
    return Rules(
        top=rng.choice([8, 10, 10, 13, MOST_CARDS]),
        trump=rng.choice(["turned", "turned", "turned", "spades", "none", "named"]),
        bidding=bidding,
        hook=bidding != "at-once" and rng.random() < 0.7,
        first_lead=first_lead,
        break_trump=rng.random() < 0.25,
        must_trump=rng.random() < 0.25,
        must_beat=rng.random() < 0.2,
        deck=rng.randint(4, 10) if rng.random() < 0.15 else "full",
        scoring=rng.choice(list(SCORINGS.values())),
    )
