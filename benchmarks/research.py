"""Against OpenSpiel on its own ground.

python -m benchmarks.research batch           the batched environment, and its rl_environment
python -m benchmarks.research ismcts [DEALS]  master, and its stock C++ ISMCTS
"""

import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from random import Random

import numpy as np
import pyspiel
from open_spiel.python import rl_environment

from ohhell import Rules, bot
from ohhell.adapters.batch_v0 import Batch
from ohhell.adapters.ismcts import EXPLORATION
from ohhell.adapters.openspiel import SpielBot
from ohhell.arena.verdict import error_of_mean
from ohhell.bots.warm_up import compile_engine

SIMULATIONS = 1000
SIZES = Rules().hand_sizes(4)


def our_rate(size: int = 4096, steps: int = 220) -> float:
    """Choosing the actions is timed too, on both sides."""
    batch, rng = Batch(size), np.random.default_rng(0)
    masks = batch.reset(seed=0).action_masks
    start = time.perf_counter()
    for _ in range(steps):
        noise = rng.integers(1, 127, masks.shape, np.int8)
        masks = batch.step((masks * noise).argmax(1)).action_masks
    return size * steps / (time.perf_counter() - start)


def their_rate(steps: int = 4400) -> float:
    env, rng = rl_environment.Environment("oh_hell", players=4, num_tricks_fixed=10), Random(0)
    now, start = env.reset(), time.perf_counter()
    for _ in range(steps):
        seen = now.observations
        now = env.step([rng.choice(seen["legal_actions"][seen["current_player"]])])
        now = env.reset() if now.last() else now
    return steps / (time.perf_counter() - start)


def batch() -> None:
    runs = [(our_rate(), their_rate()) for _ in range(5)]
    ours, theirs = map(statistics.median, zip(*runs, strict=True))
    print(f"{ours:,.0f} steps a second, {ours / theirs:.0f} times rl_environment's {theirs:,.0f}")


def margin(number: int) -> float:
    """One deal, with master in each seat in turn. The hand sizes are those of a family game."""
    game = pyspiel.load_game("oh_hell", {"players": 4, "num_tricks_fixed": SIZES[number % 19]})
    dealt, rng, total = game.new_initial_state(), Random(f"stock {number}"), 0.0
    while dealt.is_chance_node():
        dealt.apply_action(rng.choice(dealt.legal_actions()))
    ours = SpielBot(game, bot("master", number))
    rollouts = pyspiel.RandomRolloutEvaluator(1, number)
    most_visited = pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT
    theirs = pyspiel.ISMCTSBot(number, rollouts, EXPLORATION, SIMULATIONS, -1, most_visited)
    for seat in range(4):
        state = dealt.clone()
        while not state.is_terminal():
            state.apply_action((ours if state.current_player() == seat else theirs).step(state))
        total += state.returns()[seat] - (sum(state.returns()) - state.returns()[seat]) / 3
    return total / 4


def ismcts(deals: str = "570") -> None:
    compile_engine()
    with ProcessPoolExecutor() as pool:
        margins = [len(SIZES) * each for each in pool.map(margin, range(int(deals)))]
    print(f"master: {statistics.fmean(margins):+.1f} ± {error_of_mean(margins):.1f} a game")


if __name__ == "__main__":
    {"batch": batch, "ismcts": ismcts}[sys.argv[1]](*sys.argv[2:])
