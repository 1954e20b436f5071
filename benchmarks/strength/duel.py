"""The paired test of new weights: `expert` with them, against three with the old ones.

python -m benchmarks.strength.duel NEW.npz [OLD.npz [GAMES [RULES [PLAYERS]]]]

It plays in the engine, which is far quicker than the arena. OLD is the shipped file by default.
"""

import sys
from pathlib import Path
from random import Random

import numpy as np

from ohhell import Round, Rules
from ohhell.core.play.deal import shuffle_and_deal
from ohhell.engine.kernels.translate import opening
from ohhell.engine.learning.duel import duel
from ohhell.engine.network.forward_pass import Network
from ohhell.engine.network.weights import SHIPPED, Weights, read_weights

TRUMPS_TRIED = 50
"""The games are played in this many parts, each with its own turned cards."""


def margin(
    new: Weights, old: Weights, games: int, rules: Rules, players: int, seed: int = 8001
) -> str:
    """In points a game, with its 95% interval. Forehead rounds are played as any other."""
    networks, rng, sizes = (
        (Network.of(new), Network.of(old)),
        Random(seed),
        rules.hand_sizes(players),
    )
    parts = np.zeros(TRUMPS_TRIED)
    for at, cards in enumerate(sizes):
        choice = rules.trump_choice(sizes[:at], cards, max(sizes))
        points = np.array(rules.scoring.table(cards), float)
        for part in range(TRUMPS_TRIED):
            deal = shuffle_and_deal(rules, players, cards, 0, choice, rng)
            start = opening(Round.from_deal(rules, deal, 0))
            deals = -(-games // TRUMPS_TRIED)
            parts[part] += duel(*networks, start, points, deals, rng.getrandbits(62)).mean()
    return f"{parts.mean():+.2f} ± {2.01 * parts.std(ddof=1) / TRUMPS_TRIED**0.5:.2f}"


def main(
    new: str,
    old: str = str(SHIPPED),
    games: str = "3000",
    rules: str = "family",
    players: str = "4",
) -> None:
    weights = (read_weights(Path(each))[0] for each in (new, old))
    print(margin(*weights, int(games), Rules.load(rules), int(players)), "points a game")


if __name__ == "__main__":
    main(*sys.argv[1:])
