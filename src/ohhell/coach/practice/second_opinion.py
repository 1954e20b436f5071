"""Which of two moves is the better, where two people have parted."""

from collections.abc import Sequence
from random import Random

from ohhell.bots.pace import affordable
from ohhell.coach.appraisal import scale, try_moves
from ohhell.coach.judging import TRIFLE
from ohhell.coach.reasons import explained, needs_probing
from ohhell.coach.reasons.probing import probe
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.text.message import Message

BUDGET, SECONDS = 25_000, 0.5


def preferred(
    position: Position, moves: Sequence[Move], names: Sequence[str]
) -> tuple[Move, Message] | None:
    """With the reason, or None if there is little between them."""
    if any(set(moves) <= set(group) for group in position.equal_moves):
        return None
    budget, rng = affordable(BUDGET, SECONDS), Random(0)
    pair = sorted(try_moves(position, moves, budget, rng), key=lambda each: -each.points)
    if pair[0].lead_over(pair[1], "points") < TRIFLE * scale(position):
        return None
    probed = probe(position, pair, budget, rng) if needs_probing(position) else None
    return pair[0].move, explained(position, pair, names, probed)[0].reason
