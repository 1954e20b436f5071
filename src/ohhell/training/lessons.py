"""The mix of rounds that the network practises."""

from random import Random

import numpy as np

from ohhell.core.play.deal import shuffle_and_deal
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, OPTIONS
from ohhell.core.rules.scoring import SCORINGS
from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.kernels.play import MOST_SEATS
from ohhell.engine.kernels.translate import opening, scale_of, stakes_of
from ohhell.engine.network.selfplay import Lessons
from ohhell.formats.presets import all_presets

FAMILY_OF_FOUR = 0.45
PRESETS = 0.3
"""The shares of rounds under the default rules, and under any preset. The rest mix any options."""
TO_WIN = 0.12
"""The share in which risk is sought or shunned, and some rivals matter more than others."""
TABLE_SIZES = {2: 1.5, 3: 5, 4: 4, 5: 3, 6: 4, 7: 1.2, 8: 0.8, 9: 0.5, 10: 0.6}


def lessons(count: int, rng: Random) -> Lessons:
    openings, stakes, threats = [], [], []
    for _ in range(count):
        round_ = _round(rng)
        points = round_.rules.scoring.table(round_.cards)
        weights = np.ones(MOST_SEATS, np.float32)
        table = stakes_of(points)
        if rng.random() < TO_WIN:
            weights[:] = [rng.lognormvariate(0, 1.5) for _ in weights]
            table = _bent(np.array(points) / scale_of(points), rng.uniform(-1.2, 1.2))
        openings.append(opening(round_))
        stakes.append(table)
        threats.append(weights)
    return Lessons(np.array(openings), np.array(stakes), np.array(threats))


def _bent(points: Floats, appetite: float) -> Floats:
    """The table as it looks to a player who is behind (appetite above 0) or ahead."""
    return stakes_of(np.tanh((points - points[0, 0] + 0.4) / 2 - appetite).tolist())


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
