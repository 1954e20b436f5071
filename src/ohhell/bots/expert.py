"""`expert`: the network alone."""

from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from ohhell.bots import steady
from ohhell.bots.streaks import own_points, prizes
from ohhell.bots.winning import blur, plays_to_win, shares_of_win
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.kernels.state import PHASE
from ohhell.engine.kernels.translate import move_of
from ohhell.engine.network.aims import Aims, scale_of
from ohhell.engine.network.forward_pass import Network, Workspace, forward_pass
from ohhell.engine.network.weights import SHIPPED, read_weights
from ohhell.engine.search.unseen import Unseen


@cache
def network(weights: Path) -> Network:
    return Network.of(read_weights(weights)[0])


def choose(position: Position, rng: Random, weights: Path = SHIPPED) -> Move:
    if position.on_forehead:
        # The network looks at its own hand, and here there is none.
        return steady.choose(position, rng)
    chances = instinct(position, weights)
    return max(chances, key=chances.__getitem__)


def instinct(
    position: Position, weights: Path = SHIPPED, simple: Doubles | float = 0
) -> dict[Move, float]:
    """How likely the network is to make each legal move. `simple` is as in `Aims`."""
    state, aims, workspace = Unseen.of(position, seed=0).now(), _aims(position), Workspace.blank()
    aims.simple[: position.players] = simple
    count, _ = forward_pass(network(weights), state, aims, workspace)
    odds = np.exp(workspace.logits[:count] - workspace.logits[:count].max())
    moves = (move_of(code, state[PHASE]) for code in workspace.moves[:count])
    return dict(zip(moves, (odds / odds.sum()).tolist(), strict=True))


def aims_for_points(position: Position) -> Aims:
    aims, scale = Aims.of(position.points), scale_of(position.points)
    for seat in range(position.players):
        missed, made = prizes(position, seat)
        aims.prizes[seat] = (made - missed) / scale
    return aims


def _aims(position: Position) -> Aims:
    """The scoring table and the weight of each rival.

    To win the game, each result is worth the chance of winning that it leaves, which makes risk pay
    when behind and safety when ahead, and each rival counts for their own chance of winning.
    """
    if not plays_to_win(position):
        return aims_for_points(position)
    points, scale = np.array(own_points(position)), scale_of(own_points(position))
    blurred_by = blur(position, this_round_too=True)
    totals = np.array(position.scores) + points[0, 0] - 0.3 * scale
    rivals = np.delete(totals, position.seat)
    # The bend is held to what the network met in training.
    rivals_best = np.logaddexp.reduce(rivals / blurred_by) * blurred_by
    ahead = np.clip((totals[position.seat] - rivals_best) / (2 * blurred_by), -1.2, 1.2)
    gain = (points - points[0, 0] + 0.3 * scale) / (2 * max(blurred_by, scale))
    aims = Aims.of(np.tanh(ahead + gain).tolist())
    threats = np.insert(shares_of_win(rivals, blurred_by), position.seat, 1)
    aims.threats[: position.players] = threats + 1e-3
    return aims
