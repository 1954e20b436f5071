"""`expert`: the network alone."""

from functools import cache
from random import Random

import numpy as np

from ohhell.bots import steady
from ohhell.bots.winning import blur, plays_to_win, shares_of_win
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Floats, Ints
from ohhell.engine.kernels.play import MOST_SEATS, PHASE
from ohhell.engine.kernels.translate import move_of, scale_of, stakes_of
from ohhell.engine.network.forward_pass import Network, Workspace, forward_pass
from ohhell.engine.search.unseen import Unseen

network = cache(Network.load)


def choose(position: Position, rng: Random) -> Move:
    if position.on_forehead:
        # The network looks at its own hand, and here there is none.
        return steady.choose(position, rng)
    chances = instinct(position, Unseen.of(position, seed=0).now())
    return max(chances, key=chances.__getitem__)


def instinct(position: Position, state: Ints) -> dict[Move, float]:
    """How likely the network is to make each legal move."""
    workspace = Workspace.blank()
    count, _ = forward_pass(network(), state, *_aims(position), workspace)
    odds = np.exp(workspace.logits[:count] - workspace.logits[:count].max())
    moves = (move_of(code, state[PHASE]) for code in workspace.moves[:count])
    return dict(zip(moves, (odds / odds.sum()).tolist(), strict=True))


def _aims(position: Position) -> tuple[Floats, Floats]:
    """The scoring table and the weight of each rival.

    To win the game, each result is worth the chance of winning that it leaves, which makes risk pay
    when behind and safety when ahead, and each rival counts for their own chance of winning.
    """
    threats = np.ones(MOST_SEATS, np.float32)
    if not plays_to_win(position):
        return stakes_of(position.points), threats
    points, scale = np.array(position.points), scale_of(position.points)
    blurred_by = blur(position, this_round_too=True)
    totals = np.array(position.scores) + points[0, 0] - 0.3 * scale
    rivals = np.delete(totals, position.seat)
    threats[: position.players] = (
        np.insert(shares_of_win(rivals, blurred_by), position.seat, 1) + 1e-3
    )
    # The bend is held to what the network met in training.
    rivals_best = np.logaddexp.reduce(rivals / blurred_by) * blurred_by
    ahead = np.clip((totals[position.seat] - rivals_best) / (2 * blurred_by), -1.2, 1.2)
    gain = (points - points[0, 0] + 0.3 * scale) / (2 * max(blurred_by, scale))
    return stakes_of(np.tanh(ahead + gain).tolist()), threats
