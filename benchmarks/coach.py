"""Whether the coach can be believed, and how long it takes.

python -m benchmarks.coach calibration [BIDS]     also draws docs/images/calibration.png
python -m benchmarks.coach weaker [BIDS]          calibration at a table of weaker players
python -m benchmarks.coach cards [GAMES]          calibration of each card's chance
python -m benchmarks.coach review [GAMES]
python -m benchmarks.coach speed
"""

import os
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import fmean, median, stdev

import numpy as np

from benchmarks.strength import people
from ohhell import Game, Record, Rules, advise, bot
from ohhell.arena.verdict import error_of_mean
from ohhell.bots import BOT_NAMES, play_out
from ohhell.bots.warm_up import compile_engine
from ohhell.coach.appraisal import try_moves
from ohhell.coach.estimates import by_rule_of_thumb
from ohhell.coach.review import review_of
from ohhell.services.coach.reviews import work_out
from ohhell.services.runtime.workers import Workers

LEVELS = ["random", "novice", "steady", "master"]
WEAKER = [bot("novice", 0), bot("steady", 0), people.counter, people.hoarder]
BIDS_IN_A_GAME = 76
WORK_FOR_A_BID = 7_000
"""A hint gives each likely bid about twice this, so its estimates are steadier than these."""
PLOT = Path(__file__).parents[1] / "docs" / "images" / "calibration.png"


def forecasts(number: int) -> list[tuple[int, float, bool]]:
    """For each bid of a game among experts: the cards, the chance stated, and if it was made."""
    rng, expert = Random(f"calibration {number}"), bot("expert", number)
    game = Game.start(Rules(), BOT_NAMES[:4], rng)
    while not game.is_over:
        game = game.move(expert(game.round.position())) if game.round else game.deal(rng)
    rows = []
    for round_ in game.finished:
        for before, bid in round_.steps()[:4]:
            (estimate,) = try_moves(before.position(), [bid], WORK_FOR_A_BID, rng)
            rows.append((round_.cards, estimate.make, round_.taken[before.to_move] == bid))
    return rows


def forecasts_among_weaker(number: int) -> list[tuple[int, float, bool]]:
    """The same, for one expert among three who are drawn from WEAKER."""
    rng, rows = Random(f"weaker {number}"), []
    bots = [bot("expert", number), *rng.choices(WEAKER, k=3)]
    game = Game.start(Rules(), BOT_NAMES[:4], rng)
    while not game.is_over:
        game = game.deal(rng)
        while game.round:
            position = replace(game.position(), scores=None, to_come=None)
            move = bots[position.seat](position)
            if (position.seat, position.phase) == (0, "bidding"):
                (estimate,) = try_moves(position, [move], WORK_FOR_A_BID, rng)
            game = game.move(move)
        rows.append((position.cards, estimate.make, game.finished[-1].taken[0] == estimate.move))
    return rows


def card_forecasts(number: int) -> list[tuple[bool, float, bool]]:
    """For each card in hand, at a share of the moves: if it was forced, its chance, if it won."""
    rng, rows = Random(f"cards {number}"), []
    game = play_out(Game.start(Rules(), BOT_NAMES[:4], rng), [bot("expert", number)] * 4, rng)
    for round_ in game.finished:
        winners = {trick.best.card for trick in round_.tricks}
        for before, move in round_.steps():
            if rng.random() > 0.08:
                continue
            position = before.position()
            if forced := position.phase == "playing" and len(position.legal) == 1:
                estimate = by_rule_of_thumb(position, move)
            else:
                (estimate,) = try_moves(position, [move], WORK_FOR_A_BID, rng)
            rows += [(forced, estimate.takes(card), card in winners) for card in position.hand]
    return rows


def cards(games: str = "500") -> None:
    with ProcessPoolExecutor() as pool:
        rows = np.array(
            [row for game in pool.map(card_forecasts, range(int(games))) for row in game]
        )
    for title, forced in (("All", [0, 1]), ("By search", [0]), ("After a forced card", [1])):
        _, stated, won = rows[np.isin(rows[:, 0], forced)].T
        bands = np.minimum(stated * 10, 9).astype(int)
        print(f"{title}: {len(won):,} chances")
        for band in np.unique(bands):
            said, were = stated[bands == band], won[bands == band]
            print(f"{band}0s: {len(said):5}, stated {said.mean():.1%}, won {were.mean():.1%}")


def calibration(bids: str = "20000") -> None:
    draw(bands_of(forecasts, -(-int(bids) // BIDS_IN_A_GAME)))


def weaker(bids: str = "6000") -> None:
    bands_of(forecasts_among_weaker, -(-4 * int(bids) // BIDS_IN_A_GAME))


def bands_of(forecast, count: int) -> list[tuple[float, float, int]]:
    with ProcessPoolExecutor() as pool:
        games = pool.map(forecast, range(count))
        cards, stated, made = np.array([row for game in games for row in game]).T
    bands = np.minimum(stated * 10, 9).astype(int)
    rows = [(band, stated[bands == band], made[bands == band]) for band in np.unique(bands)]
    print(f"{len(made):,} bids: stated {stated.mean():.1%}, made {made.mean():.1%}")
    for band, said, were in rows:
        print(f"{band}0s: {len(said):5} bids, stated {said.mean():.1%}, made {were.mean():.1%}")
    for size in range(1, 11):
        said, were = stated[cards == size], made[cards == size]
        print(f"{size} cards: Brier {np.mean((said - were) ** 2):.3f}, base rate {were.var():.3f}")
    return [(said.mean(), were.mean(), len(said)) for _, said, were in rows if len(said) >= 30]


def draw(bands: list[tuple[float, float, int]]) -> None:
    from matplotlib.figure import Figure

    stated, made, bids = np.array(bands).T
    axes = (figure := Figure((4.6, 4.4), layout="constrained")).subplots()
    axes.fill_between([0, 100], [-5, 95], [5, 105], color="#e4efe8", label="Within 5 points")
    error = 196 * np.sqrt(made * (1 - made) / bids)
    axes.errorbar(100 * stated, 100 * made, error, fmt="o", color="#146c43", label="Bids, ± 95%")
    axes.set(xlim=(0, 100), ylim=(0, 100), xlabel="Chance stated, %", ylabel="Bids made, %")
    axes.legend(loc="upper left", frameon=False)
    figure.savefig(PLOT, dpi=130)


def a_game(levels: list[str], number: int) -> Record:
    rng = Random(f"review {number}")
    bots = [bot(level, number) for level in levels]
    return Record.of(play_out(Game.start(Rules(), levels, rng), bots, rng))


def reviewed(number: int) -> list[dict]:
    record = a_game(Random(number).sample(LEVELS, 4), number)
    players = review_of(record, 9000 + number)["players"]
    return sorted(players, key=lambda each: LEVELS.index(each["name"]))


def review(games: str = "20") -> None:
    with ProcessPoolExecutor() as pool:
        tables = list(pool.map(reviewed, range(int(games))))
    spreads = []
    for level, own in zip(LEVELS, zip(*tables, strict=True), strict=True):
        lost, blunders = ([each[key] for each in own] for key in ("lost", "blunders"))
        plain = stdev(each["score"] for each in own)
        adjusted = stdev(each["score"] - each["luck"] for each in own)
        spreads.append((plain**2, adjusted**2))
        print(f"{level}: lost {fmean(lost):.1f} ± {error_of_mean(lost):.1f},", end=" ")
        print(f"{fmean(blunders):.2f} blunders, spread {plain:.1f}, less luck {adjusted:.1f}")
    luck = [fmean(each["luck"] for each in table) for table in tables]
    print(f"luck: {fmean(luck):+.1f} ± {error_of_mean(luck):.1f}")
    print("spread within a level: {:.1f}, less luck {:.1f}".format(*np.sqrt(np.mean(spreads, 0))))


def speed() -> None:
    record = a_game(LEVELS, 100)
    positions = [before.position() for round_ in record.rounds for before, _ in round_.steps()]
    seconds = []
    for position in Random(0).sample([each for each in positions if len(each.legal) > 1], 40):
        start = time.perf_counter()
        advise(position)
        seconds.append(time.perf_counter() - start)
    print(f"a hint: median {median(seconds):.2f} s, slowest {max(seconds):.2f} s")
    start, cores = time.perf_counter(), os.cpu_count()
    with closing(Workers(cores)) as workers:
        work_out(record, workers, 0, lambda: None)
    whose = resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN
    own, worker = (resource.getrusage(who).ru_maxrss / 1000 for who in whose)
    print(f"a review: {time.perf_counter() - start:.0f} s, in {own + cores * worker:.0f} MB")


if __name__ == "__main__":
    compile_engine()
    jobs = {job.__name__: job for job in (calibration, weaker, cards, review, speed)}
    jobs[sys.argv[1]](*sys.argv[2:])
