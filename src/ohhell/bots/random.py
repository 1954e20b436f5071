"""`random`: any legal move."""

from random import Random

from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move


def choose(position: Position, rng: Random) -> Move:
    return rng.choice(position.legal)
