"""A bot's move at a table, where the game must go on whatever becomes of the bot."""

import logging
from collections.abc import Callable

from ohhell.bots import DEFAULT_LEVEL, bot
from ohhell.bots.warm_up import is_ready
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move

Thinker = Callable[[str, Position, int | None], Move]

log = logging.getLogger(__name__)


def think_here(level: str, position: Position, seed: int | None) -> Move:
    return bot(level, seed)(position)


def bot_move(level: str, position: Position, seed: int | None, think: Thinker = think_here) -> Move:
    """`steady` stands in while the engine compiles, unless the game is to be repeated."""
    if len(position.legal) == 1:
        return position.legal[0]
    if seed is not None or is_ready(level):
        try:
            return position.checked(think(level, position, seed), position.hand)
        except Exception as error:
            # The message could name a card in the bot's hand.
            log.error("The %s bot failed with %s.", level, type(error).__name__)
    return think_here(DEFAULT_LEVEL, position, seed)
