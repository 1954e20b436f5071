"""Whether knowing the scores wins more games, from close totals with three rounds to go.

Each ending is played twice on the same cards, against three `expert`s who play for margin.
The gain is about one game in a hundred, so it takes many endings to show.

python -m benchmarks.endgame [LEVEL] [ENDINGS]
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from random import Random
from statistics import fmean

from ohhell import Game, Rules, bot
from ohhell.arena.verdict import error_of_mean
from ohhell.bots import BOT_NAMES, Bot, play_out
from ohhell.bots.warm_up import compile_engine


def without_scores(choose: Bot) -> Bot:
    return lambda position: choose(replace(position, scores=None, to_come=None))


def shares(level: str, ending: int) -> list[float]:
    player, rivals = bot(level, ending), [without_scores(bot("expert", ending))] * 3
    won = []
    for choose in (player, without_scores(player)):
        rng = Random(f"ending {ending}")
        sheet = Game.start(Rules(schedule=(3, 2, 1)), BOT_NAMES[:4], rng).sheet
        game = Game(replace(sheet, starts=tuple(rng.randint(100, 110) for _ in range(4))))
        winners = play_out(game, [choose, *rivals], rng).sheet.winners
        won.append((0 in winners) / len(winners))
    return won


def main(level: str = "master", endings: str = "12000") -> None:
    compile_engine()
    with ProcessPoolExecutor() as pool:
        pairs = list(pool.map(partial(shares, level), range(int(endings)), chunksize=20))
    told, blind = (fmean(column) for column in zip(*pairs, strict=True))
    error = error_of_mean([with_scores - without for with_scores, without in pairs])
    print(f"{level} wins {told:.1%} with the scores, and {blind:.1%} without")
    print(f"the difference: {told - blind:+.1%} ± {error:.1%}")


if __name__ == "__main__":
    main(*sys.argv[1:])
