"""What a match shows. Sets of deals are independent and the games within one are not, so every
interval is taken over sets."""

from collections.abc import Sequence
from math import log, pi, sqrt, tan
from statistics import NormalDist, fmean, median, stdev, variance
from typing import TypedDict

from ohhell.arena.match import SetResult, SideTotals

RISK = 0.05
FEWEST_TO_STOP = 12
"""The sequential test takes the variance from the sets so far, so it needs a few."""


class MoveSeconds(TypedDict):
    median: float
    slowest: float


class SideReport(TypedDict):
    wins: float
    made: float
    seconds_per_move: MoveSeconds


class MatchReport(SideReport):
    """From the challenger's side. One set gives no interval."""

    margin: float
    interval: list[float] | None
    error: float | None
    sets: int
    opponent: SideReport


def error_of_mean(samples: Sequence[float]) -> float | None:
    """Half the width of the 95% interval, by Student's t."""
    if len(samples) < 2:
        return None
    return _t_quantile(1 - RISK / 2, len(samples) - 1) * stdev(samples) / sqrt(len(samples))


def _t_quantile(p: float, freedom: int) -> float:
    if freedom == 1:
        return tan(pi * (p - 0.5))
    if freedom == 2:
        return (2 * p - 1) / sqrt(2 * p * (1 - p))
    # The Cornish-Fisher series, which is within 1% from three degrees of freedom.
    z = NormalDist().inv_cdf(p)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, 1))


def sequential_verdict(margins: Sequence[float], gain: float) -> str | None:
    """Wald's test of a margin of `gain` against one of 0. None until the sets so far settle it."""
    if len(margins) < FEWEST_TO_STOP:
        return None
    evidence = gain * (sum(margins) - len(margins) * gain / 2) / max(variance(margins), 1e-9)
    if abs(evidence) < log((1 - RISK) / RISK):
        return None
    return "better" if evidence > 0 else "no better"


def summary(results: Sequence[SetResult]) -> MatchReport:
    margins = [result.margin for result in results]
    margin, error = fmean(margins), error_of_mean(margins)
    return {
        "margin": margin,
        "interval": None if error is None else [margin - error, margin + error],
        "error": error,
        "sets": len(results),
        **_side([result.a for result in results]),
        "opponent": _side([result.b for result in results]),
    }


def _side(by_set: Sequence[SideTotals]) -> SideReport:
    seconds = [taken for totals in by_set for taken in totals.seconds] or [0.0]
    return {
        "wins": sum(totals.wins for totals in by_set) / sum(totals.seats for totals in by_set),
        "made": sum(totals.made for totals in by_set) / sum(totals.bids for totals in by_set),
        "seconds_per_move": {"median": median(seconds), "slowest": max(seconds)},
    }
