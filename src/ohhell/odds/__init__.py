"""Exact odds for the one-card round. docs/odds.md has the mathematics."""

from ohhell.odds.answer import Odds, has_exact_odds, odds_in
from ohhell.odds.question import one_card_odds

__all__ = ["Odds", "has_exact_odds", "odds_in", "one_card_odds"]
