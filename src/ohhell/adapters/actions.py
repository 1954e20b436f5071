"""Moves as numbers, which OpenSpiel and our environments share."""

from ohhell.core.cards import DECK, SUITS
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.stepping import FIRST_BID, FIRST_SUIT

MOVES: tuple[Move, ...] = (*DECK, *range(FIRST_SUIT - FIRST_BID), *SUITS)
"""By action. A card is its rank × 4 + its suit."""
ACTION_OF = {move: action for action, move in enumerate(MOVES)}
