"""The card game Oh Hell, under your own house rules.

The names exported here are the library. Modules inside the package may change between releases.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from ohhell.bots import Bot, bot
    from ohhell.coach.library import Advice, AdvisedMove, advise, review
    from ohhell.core.cards import Card, Hand
    from ohhell.core.play.game import Game
    from ohhell.core.play.position import Position
    from ohhell.core.play.round import Round
    from ohhell.core.play.tabletop import Move
    from ohhell.core.record import Record
    from ohhell.core.rules import Rules
    from ohhell.core.sheet import Sheet
    from ohhell.odds import Odds, one_card_odds
    from ohhell.reports.figures import chart_figure, guide_figure, review_figure, totals_figure
    from ohhell.stats.library import statistics_rows

__all__ = [
    "Advice",
    "AdvisedMove",
    "Bot",
    "Card",
    "Game",
    "Hand",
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
    "chart_figure",
    "guide_figure",
    "one_card_odds",
    "review",
    "review_figure",
    "statistics_rows",
    "totals_figure",
]

# Every command imports this package, and none needs it all, so the rest is loaded on first use.
_MODULES = {
    "bots": ("Bot", "bot"),
    "coach.library": ("Advice", "AdvisedMove", "advise", "review"),
    "core.cards": ("Card", "Hand"),
    "core.play.game": ("Game",),
    "core.play.position": ("Position",),
    "core.play.round": ("Round",),
    "core.play.tabletop": ("Move",),
    "core.record": ("Record",),
    "core.rules": ("Rules",),
    "core.sheet": ("Sheet",),
    "odds": ("Odds", "one_card_odds"),
    "reports.figures": ("chart_figure", "guide_figure", "review_figure", "totals_figure"),
    "stats.library": ("statistics_rows",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in __all__:
            raise AttributeError(f"module 'ohhell' has no attribute {name!r}")
        module = next(module for module, names in _MODULES.items() if name in names)
        globals()[name] = found = getattr(import_module(f"ohhell.{module}"), name)
        return found

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
