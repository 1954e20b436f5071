"""The best bid for each group of two-card hands, found by trying the bids on the same deals."""

from collections.abc import Callable
from math import sqrt
from random import Random
from typing import NamedTuple

import numpy as np

from ohhell.bidding.two_card_chart import TwoCardCell, TwoCardChart, chart_of
from ohhell.bidding.two_card_hands import Group
from ohhell.bidding.two_card_question import CARDS, TwoCardQuestion
from ohhell.bots.expert import network
from ohhell.core.play.tabletop import before_the_bids
from ohhell.engine.kernels.compiled import Doubles, Ints
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.bid_trials import FORBIDDEN, BidTrials, try_bids
from ohhell.odds.words import per_hundred

ERROR = 0.02
"""A group is dealt until its chance is known this well."""
_BIDS = range(CARDS + 1)
_BATCH = 250
_Z_95, _Z_TO_DROP = 1.96, 3.5


class _Plan(NamedTuple):
    """A bid and, for the deals where the hook forbids it, the better of the other two."""

    bid: int
    if_hooked: int
    points: Doubles
    """By deal."""
    allowed: int
    """The deals in which the hook allows `bid`."""
    made: int
    """Whichever of the two was bid."""

    @property
    def error(self) -> float:
        """By Agresti and Coull, so that a bid that never failed is not taken for certain."""
        share = (self.made + 2) / (len(self.points) + 4)
        return _Z_95 * sqrt(share * (1 - share) / (len(self.points) + 4))


def simulate_chart(
    question: TwoCardQuestion, on_group: Callable[[], None] = lambda: None, seed: int = 0
) -> TwoCardChart:
    rules, players, seat, trumps = question
    round_, rng = before_the_bids(rules, players, CARDS, trumps.suit), Random(seed)
    points, cells = np.array(rules.scoring.table(CARDS), float), []
    for group, holdings in question.holdings().items():
        trials = BidTrials.of(round_, round_.bidding_order[seat], holdings, rng.getrandbits(62))
        cells.append(_cell(group, trials, points, question.is_hooked))
        on_group()
    return chart_of(question, cells)


def _cell(group: Group, trials: BidTrials, points: Doubles, is_hooked: bool) -> TwoCardCell:
    """A bid that has fallen clearly behind is not tried again, which saves most of the work."""
    bids, taken = list(_BIDS), np.zeros((0, len(_BIDS)), np.int64)
    while True:
        taken = np.concatenate([taken, try_bids(network(SHIPPED), trials, bids, _BATCH)])
        plans = [_plan(bid, taken, points) for bid in bids]
        best, *others = sorted(plans, key=lambda plan: (-plan.points.mean(), -plan.allowed))
        if best.error <= ERROR:
            break
        bids = [plan.bid for plan in plans if not _beats(best.points, plan.points, _Z_TO_DROP)]
    chance = round(best.made / len(taken), 4)
    return TwoCardCell(
        *group,
        bid=best.bid,
        chance=chance,
        # A sample shows no certainty, so nothing prints as 0 or 100.
        text=per_hundred(min(max(chance, 0.001), 0.999)),
        error=round(best.error, 4),
        points=round(float(best.points.mean()), 2),
        if_hooked=best.if_hooked if is_hooked else None,
        level_with=next(
            (each.bid for each in others if not _beats(best.points, each.points)), None
        ),
        deals=len(taken),
    )


def _plan(bid: int, taken: Ints, points: Doubles) -> _Plan:
    hooked, if_hooked = taken[:, bid] == FORBIDDEN, _instead_of(bid, taken, points)
    bids = np.where(hooked, if_hooked, bid)
    tricks = taken[np.arange(len(taken)), bids]
    allowed, made = int((~hooked).sum()), int((tricks == bids).sum())
    return _Plan(bid, if_hooked, points[bids, tricks], allowed, made)


def _instead_of(bid: int, taken: Ints, points: Doubles) -> int:
    near, far = sorted(set(_BIDS) - {bid}, key=lambda other: abs(other - bid))
    is_between = abs(far - bid) == 1
    if not (hooked := taken[:, bid] == FORBIDDEN).any():
        # The bots' bids never forbade it, but people's will.
        return far if is_between and taken[:, bid].mean() > bid else near
    instead = {other: points[other, taken[hooked, other]] for other in (near, far)}
    # With two sure tricks, 0 and 1 both fail, and nobody would bid 0.
    return far if _beats(instead[far], instead[near], 0 if is_between else _Z_95) else near


def _beats(points: Doubles, other: Doubles, errors: float = _Z_95) -> bool:
    """On the same deals, by more than so many standard errors."""
    gaps = points - other
    return bool(gaps.mean() > errors * gaps.std() / sqrt(len(gaps)))
