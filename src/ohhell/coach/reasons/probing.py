"""Which causes decide a bid, found by taking each away and asking again.

The network is asked about them all, which costs nothing, and the search about those that sway it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import hypot, log
from random import Random

from ohhell.bots.expert import instinct
from ohhell.coach.appraisal import scale, try_moves
from ohhell.coach.estimates import Estimate, best_by
from ohhell.coach.reasons.bids import ProbedCause, ProbeResult
from ohhell.coach.reasons.causes import MORE, Cause, causes_in
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move

MOST_SEARCHED = 4
LEAST_SWAY = 0.3
"""Of the network, in the log of the odds between two bids."""
LEAST_PULL = 0.4
"""In points under `basic` scoring."""


def probe(
    position: Position, estimates: Sequence[Estimate], budget: int, rng: Random
) -> ProbeResult:
    """`budget` counts passes through the network."""
    best, share = int(best_by(estimates, "points").move), budget // (MOST_SEARCHED + 1)
    free = replace(position, scores=None, to_come=None)
    if position.bids.count(None) == 1:
        free = replace(free, rules=position.rules.replace(hook=False))
    near = [bid for bid in (best - 1, best, best + 1) if 0 <= bid <= position.cards]
    known = {each.move: each for each in estimates}
    odds, borne_out = instinct(free), []
    wanted = {*near, max(odds, key=odds.__getitem__)}  # The hook may forbid one that is far off.
    if not wanted <= known.keys():
        known = {each.move: each for each in try_moves(free, sorted(wanted), share, rng)}

    sways = [
        (_sway(cause, odds, _bids_at_stake(cause, near, best)), cause) for cause in causes_in(free)
    ]
    for sway, cause in sorted(sways, key=lambda pair: -pair[0])[:MOST_SEARCHED]:
        if sway < LEAST_SWAY or not cause.without:
            break
        bids = _bids_at_stake(cause, near, best)
        without = {each.move: each for each in try_moves(cause.without, bids, share, rng)}
        (lead, error), (lead_without, noise) = (
            each[bids[1]].gap_over(each[bids[0]], "points") for each in (known, without)
        )
        pull = cause.toward * (lead - lead_without)
        if pull > max(LEAST_PULL * scale(position), hypot(error, noise)):
            rival = sum(bids) - best
            flips = without[rival].points > without[best].points
            borne_out.append(ProbedCause(cause, rival, pull, abs(lead), without[best].make, flips))
    hooked = known.get(position.forbidden_bid) if position.forbidden_bid is not None else None
    return ProbeResult(borne_out, hook_hurts=bool(hooked and hooked.points > known[best].points))


def _bids_at_stake(cause: Cause, near: Sequence[int], best: int) -> tuple[int, int]:
    """The lower first: the best, and the one that the cause argues against, if there is one."""
    if best - 1 in near and (cause.toward == MORE or best + 1 not in near):
        return best - 1, best
    return best, best + 1


def _sway(cause: Cause, odds: Mapping[Move, float], bids: tuple[int, int]) -> float:
    without = instinct(cause.without) if cause.without else odds
    now, then = (log((each[bids[1]] + 1e-30) / (each[bids[0]] + 1e-30)) for each in (odds, without))
    return cause.toward * (now - then)
