"""Exact odds for the one-card round. docs/odds.md has the mathematics."""

from ohhell.odds.answer import Odds, odds_in
from ohhell.odds.question import one_card_odds

__all__ = ["Odds", "odds_in", "one_card_odds"]
