"""The two-card chart and the guide, as jobs for a worker that has the engine.

A page asks for the figures and then for a print of them, so the worker keeps its last few.
"""

from functools import lru_cache

from ohhell.bidding.guide import Guide
from ohhell.bidding.guide_question import GuideQuestion
from ohhell.bidding.two_card_chart import TwoCardChart
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.core.rules import Rules

SECONDS = 10
"""About what one of them takes."""
_KEPT = 32


def two_card_question(
    rules: Rules,
    players: int | None = None,
    seat: int | None = None,
    turned: str | None = None,
    trump: str | None = None,
) -> TwoCardQuestion:
    return TwoCardQuestion.of(rules, None if players is None else [players], seat, turned, trump)


def guide_question(
    rules: Rules, players: int | None = None, trump: str | None = None
) -> GuideQuestion:
    return GuideQuestion.of(rules, None if players is None else [players], trump)


@lru_cache(maxsize=_KEPT)
def two_card_chart(question: TwoCardQuestion) -> TwoCardChart:
    from ohhell.bidding.two_card_simulation import simulate_chart

    return simulate_chart(question)


@lru_cache(maxsize=_KEPT)
def guide(question: GuideQuestion) -> Guide:
    from ohhell.bidding.guide_fitting import fit_guide

    return fit_guide(question)
