"""The engine against OpenSpiel's C++ loop, on one core and on two, and `master`'s time to move.

python -m benchmarks.engine
"""

import resource
import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import numpy as np
import pyspiel

from ohhell import Game, Rules, bot
from ohhell.bots import BOT_NAMES, play_out
from ohhell.bots.warm_up import compile_engine
from ohhell.engine.kernels.play import play_random_deals
from ohhell.engine.kernels.translate import opening

DEALS = 500_000
START = opening(Game.start(Rules(schedule=(10,)), BOT_NAMES[:4], Random(0)).deal(Random(0)).round)


def our_rate(threads: int) -> float:
    def play(seed: int) -> int:
        # The padding keeps two threads from writing to one cache line.
        room = np.full(len(START) + 48, seed)
        return play_random_deals(START, DEALS, room[16:17], room[17:-16])

    with ThreadPoolExecutor(threads) as pool:
        start = time.perf_counter()
        list(pool.map(play, range(threads)))
        return threads * DEALS / (time.perf_counter() - start)


def openspiel_rate(deals: int = 15_000) -> float:
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": 10})
    bots = [pyspiel.make_uniform_random_bot(seat, seat) for seat in range(4)]
    start = time.perf_counter()
    for seed in range(deals):
        pyspiel.evaluate_bots(game.new_initial_state(), bots, seed)
    return deals / (time.perf_counter() - start)


def move_times(rules: Rules, players: int) -> str:
    """A game among `master`s, playing to win. A move with no choice is not counted."""
    master, seconds, rng = bot("master", 0), [], Random(players)

    def timed(position):
        start = time.perf_counter()
        move = master(position)
        seconds.extend([time.perf_counter() - start] * (len(position.legal) > 1))
        return move

    play_out(Game.start(rules, BOT_NAMES[:players], rng), [timed] * players, rng)
    return f"median {statistics.median(seconds):.3f} s, slowest {max(seconds):.3f} s"


def main() -> None:
    our_rate(1)
    runs = [(our_rate(1), our_rate(2), openspiel_rate()) for _ in range(5)]
    one, two, peer = (statistics.median(rates) for rates in zip(*runs, strict=True))
    print(f"one core: {one:,.0f} deals a second, {one / peer:.0f} times OpenSpiel's {peer:,.0f}")
    print(f"two cores: {two / one:.2f} times one")
    compile_engine()
    move_times(Rules(schedule=(3,)), 4)  # The first moves of a process also load the engine.
    print(f"master, a family game of four: {move_times(Rules(), 4)}")
    biggest_first = Rules(schedule=(26, 4, 3, 2, 1))
    for players in range(2, 11):
        print(f"master, {players} players: {move_times(biggest_first, players)}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
