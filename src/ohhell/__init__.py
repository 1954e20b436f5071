"""The card game Oh Hell, under your own house rules.

The names exported here are the library. Modules inside the package may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from ohhell.bots import Bot, bot
from ohhell.core.cards import Card
from ohhell.core.errors import (
    IllegalMove,
    InvalidCard,
    InvalidDeal,
    InvalidPosition,
    InvalidRecord,
    InvalidRules,
    InvalidSheet,
    OhHellError,
)
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.sheet import Sheet
from ohhell.odds import Odds, one_card_odds

if TYPE_CHECKING:
    from ohhell.coach.advice import Advice, AdvisedMove, advise
    from ohhell.coach.review import review
    from ohhell.stats.library import statistics_rows

__all__ = [
    "Advice",
    "AdvisedMove",
    "Bot",
    "Card",
    "Game",
    "IllegalMove",
    "InvalidCard",
    "InvalidDeal",
    "InvalidPosition",
    "InvalidRecord",
    "InvalidRules",
    "InvalidSheet",
    "Move",
    "Odds",
    "OhHellError",
    "Position",
    "Record",
    "Round",
    "Rules",
    "Sheet",
    "advise",
    "bot",
    "one_card_odds",
    "review",
    "statistics_rows",
]

# Every command imports this package, so what few of them need is loaded on first use.
_ON_FIRST_USE = {
    **dict.fromkeys(("Advice", "AdvisedMove", "advise"), "coach.advice"),
    "review": "coach.review",
    "statistics_rows": "stats.library",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module 'ohhell' has no attribute {name!r}")
        return getattr(import_module(f"ohhell.{_ON_FIRST_USE[name]}"), name)
