"""Random games, under a family's own rules."""

from dataclasses import dataclass

from ohhell.core.rules.scoring import SCORINGS, Formula, Scoring
from ohhell.core.rules.streak import Streak


@dataclass(frozen=True)
class House:
    scoring: Scoring = SCORINGS["basic"]
    streak: Streak = Streak()  # noqa: RUF009
    has_penalties: bool = False
    doubles_the_last: bool = False


@dataclass
class Played:
    players: list
    cards: list
    numbers: dict
    """Each kind, by round and then by player."""
    totals: list
    day: int = 13


def any_house(rng):
    scoring = rng.choice(list(SCORINGS.values()))
    if rng.random() < 0.25:
        miss = rng.choice([Formula(), Formula(per_trick=1), Formula(per_miss=-rng.choice([3, 5]))])
        made = Formula(rng.choice([3, 5, 10, 20]), per_bid=rng.choice([1, 2, 3, 5]))
        scoring = Scoring(made, miss, miss)
    prize = rng.choice([5, 10, 20])
    streak = Streak(rng.choice([4, 5, 5]), prize, rng.choice([0, -prize]), rng.choice([1, 2]))
    oddity = rng.random()
    return House(scoring, streak if oddity < 0.1 else Streak(), oddity > 0.9, 0.1 < oddity < 0.14)


def any_cards(rng):
    up = list(range(1, rng.randint(6, 9)))
    return rng.choice(
        [up + up[-2::-1], up[::-1] + up[1:], up + up[::-1], [1, 1, *up, *up[::-1], 1]]
    )


def play(rng, house, players, cards):
    numbers = {kind: [] for kind in ("bid", "tricks", "penalty", "points", "total")}
    totals, runs = [0] * len(players), [0] * len(players)
    for number, size in enumerate(cards, 1):
        winners = rng.choices(range(len(players)), k=size)
        tricks = [winners.count(player) for player in range(len(players))]
        bids = [min(size, max(0, took + rng.choice([0, 0, 0, 1, -1, 2, -2]))) for took in tricks]
        fines = [10 * (house.has_penalties and rng.random() < 0.05) for _ in players]
        factor = 2 if house.doubles_the_last and number == len(cards) else 1
        points = []
        for player, (bid, took) in enumerate(zip(bids, tricks, strict=True)):
            prize = 0
            if house.streak.counts(size):
                runs[player], prize = house.streak.after(runs[player], made=bid == took)
            points.append(factor * house.scoring.points(size, bid, took) + prize - fines[player])
        totals = [sum(pair) for pair in zip(totals, points, strict=True)]
        for rows, row in zip(numbers.values(), (bids, tricks, fines, points, totals), strict=True):
            rows.append(list(row))
    return Played(players, cards, numbers, totals)
