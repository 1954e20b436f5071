"""Moves as numbers, which OpenSpiel and our environments share."""

from ohhell.core.cards import SUITED, SUITS
from ohhell.core.errors import InvalidRules
from ohhell.core.play.tabletop import Move
from ohhell.core.rules import Rules
from ohhell.engine.kernels.stepping import FIRST_BID, FIRST_SUIT
from ohhell.text.message import Message

MOVES: tuple[Move, ...] = (*SUITED, *range(FIRST_SUIT - FIRST_BID), *SUITS)
"""By action. A card is its rank × 4 + its suit."""
ACTION_OF = {move: action for action, move in enumerate(MOVES)}


def check_has_actions(rules: Rules) -> None:
    if not rules.has_plain_deck:
        raise InvalidRules(
            Message(
                "environment_has_52_cards",
                "Version 0 of the environments has room for 52 different cards, so it cannot "
                "play with two decks or jokers.",
            )
        )
