"""The chance of winning the game, from the totals and the rounds to come."""

from math import hypot

import numpy as np

from ohhell.core.play.position import Position
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.network.aims import scale_of

SPREAD = 0.42
"""How far one round blurs the totals, in units of what its bid is worth.

A round's points have a standard deviation of a little over half that unit, and a softmax matches
normal noise at about three quarters of its standard deviation.
"""


def plays_to_win(position: Position) -> bool:
    return position.scores is not None and position.to_come is not None


def blur(position: Position, *, this_round_too: bool = False) -> float:
    """How much the totals can still change. It is zero once the last round is over."""
    rules, sizes = position.rules, position.to_come or ()
    worth = {cards: scale_of(rules.scoring.table(cards)) for cards in set(sizes)}
    numbered = enumerate(sizes, (position.number or 0) + 1)
    scales = [worth[cards] * rules.multiplier(position.number and at) for at, cards in numbered]
    if isinstance(rules.target, int):
        # The leader gains about three quarters of a bid's worth each round.
        short_by = rules.target - max(position.scores or (0,))
        scales = scales[: max(0, int(short_by / (0.75 * scale_of(position.points))))]
    return SPREAD * hypot(*scales, scale_of(position.points) * this_round_too)


def shares_of_win(totals: Doubles, blurred_by: float) -> Doubles:
    """Each seat's chance, along the last axis. With no blur, the leaders share the win."""
    odds = np.exp((totals - totals.max(-1, keepdims=True)) / max(blurred_by, 1e-6))
    shares: Doubles = odds / odds.sum(-1, keepdims=True)
    return shares
