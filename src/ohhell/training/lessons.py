"""The mix of rounds that the network practises."""

from random import Random

import numpy as np

from ohhell.core.play.deal import shuffle_and_deal
from ohhell.core.play.round import Round
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS, OPTIONS
from ohhell.core.rules.scoring import SCORINGS
from ohhell.engine.kernels.state import MOST_SEATS
from ohhell.engine.kernels.translate import opening
from ohhell.engine.learning.rounds import BY_NETWORK, Lessons
from ohhell.engine.network.aims import Aims, scale_of
from ohhell.engine.rivals.habits import GRABBY, THRIFTY
from ohhell.formats.presets import all_presets

FAMILY_OF_FOUR = 0.5
PRESETS = 0.16
OTHER_DECKS = 0.22
"""The shares of rounds under the default rules, under any preset, and with jokers, two decks or the
Spanish deck. The rest mix any options."""
BLIND = 0.04
STREAKS = 0.08
"""The shares that are bid blind, and in which some seats have a streak at stake."""
TO_WIN = 0.08
"""The share in which risk is sought or shunned, and some rivals matter more than others."""
OWN_STAKES = 0.08
"""The share in which players mind the rivals' scores more or less than their own. Many people do
not mind them at all."""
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
    points = np.array(round_.points_table)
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
    if rng.random() < STREAKS:
        aims.prizes[:] = [rng.choice([0.1, 0.3, 0.5, 1, 2]) for _ in aims.prizes]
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
    elif kind < FAMILY_OF_FOUR + PRESETS + OTHER_DECKS:
        rules, players = _other_deck(rng)
    else:
        rules = _any_rules(rng)
    if rng.random() < BLIND:
        rules = rules.replace(blind_rounds=[1])
    sizes = rules.hand_sizes(players)
    at = rng.randrange(len(sizes))
    choice = rules.trump_choice(sizes[:at], sizes[at], max(sizes))
    return Round.from_deal(
        rules, shuffle_and_deal(rules, players, sizes[at], 0, choice, rng), 0, number=1
    )


def _other_deck(rng: Random) -> tuple[Rules, int]:
    kind, usual = rng.random(), rng.choice([Rules(), Rules(), _any_rules(rng)])
    if kind < 0.35:
        return Rules.preset("wizard"), rng.choice([3, 4, 4, 5, 6])
    if kind < 0.5:
        return Rules.preset("pocha"), rng.choice([3, 4, 4, 5])
    jokers = {"high_jokers": rng.randint(0, 4), "low_jokers": rng.randint(0, 4)}
    if kind < 0.65:
        return usual.replace(**jokers), rng.randint(2, 8)
    twins = rng.choice(["first", "first", "last", "cancel"])
    rules = usual.replace(decks=2, twins=twins, **jokers if rng.random() < 0.25 else {})
    return rules, rng.choice([rng.randint(2, 12), rng.randint(6, 12)])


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
