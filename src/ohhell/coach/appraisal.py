"""Estimates by `master`'s search: the same deals of the unseen cards, played after each move."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ohhell.bots.outcomes import Search
from ohhell.bots.winning import blur, plays_to_win
from ohhell.coach.estimates import Estimate, Measure, best_by, counted
from ohhell.coach.playouts import fates_in, takers_in
from ohhell.core.cards import Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.core.rules.scoring import SCORINGS
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.network.aims import scale_of

LATE = 0.8
"""The chance of winning is given once the totals can blur by no more than this, as `blur` counts:
under most rules, in the last four rounds."""
FIRST_SHARE = 0.25
"""The share of the work that goes into finding the moves worth a closer look."""
MOST_CONTENDERS = 4


def scale(position: Position) -> float:
    """What a bid is worth here, against `basic` scoring."""
    return scale_of(position.points) / scale_of(SCORINGS["basic"].table(position.cards))


def try_moves(
    position: Position, moves: Sequence[Move], budget: int, rng: Random
) -> list[Estimate]:
    """`budget` counts passes through the network. One-card bids are counted exactly as well."""
    if position.on_forehead:
        return [each for each in counted(position) if each.move in moves]
    outcomes = Search(position, rng).outcomes(moves, budget)
    found, weights, me = outcomes.playouts, outcomes.playouts.weights, position.seat
    measures: dict[Measure, Doubles] = {"points": outcomes.points, "margin": outcomes.margin}
    if plays_to_win(position) and blur(position) <= LATE * scale_of(position.points):
        measures["win"] = outcomes.win

    shared, estimates = weights.tolist(), []
    for at, move in enumerate(moves):
        taken = found.taken[:, at, me].astype(np.intp)
        tricks = np.bincount(taken, weights, position.cards + 1).clip(0, 1)
        fates, twins = fates_in(position, found, at, move)
        estimates.append(
            Estimate(
                move=move,
                make=min(1.0, float(weights @ (taken == found.bids[:, at, me]))),
                tricks=tricks.tolist(),
                fates=fates,
                twins=twins,
                takers=takers_in(position, found, at),
                means={name: float(weights @ each[:, at]) for name, each in measures.items()},
                by_seat=(weights @ outcomes.points_by_seat[:, at]).tolist(),
                samples={name: each[:, at].tolist() for name, each in measures.items()},
                weights=shared,
            )
        )
    if position.cards == 1 and position.phase == "bidding" and not position.is_blind:
        return [each for each in counted(position, estimates) if each.move in moves]
    return estimates


def appraise(position: Position, budget: int, rng: Random) -> list[Estimate]:
    """Every legal move, best first by your own points."""
    groups = {group[0]: group for group in position.equal_moves}
    if len(groups) <= 2:
        estimates = try_moves(position, list(groups), budget, rng)
    else:
        estimates = try_moves(position, list(groups), int(FIRST_SHARE * budget), rng)
        closer = try_moves(position, _contenders(estimates), int((1 - FIRST_SHARE) * budget), rng)
        estimates = list({each.move: each for each in (*estimates, *closer)}.values())
    estimates.sort(key=lambda each: -each.points)
    return [_with_equal(each, move) for each in estimates for move in groups[each.move]]


def _with_equal(estimate: Estimate, move: Move) -> Estimate:
    """The same, had this been played in place of its equal."""
    if move == estimate.move:
        return estimate
    tried, equal, fates = Card(estimate.move), Card(move), estimate.fates
    swapped = {**fates, tried: fates[equal], equal: fates[tried]}
    return replace(estimate, move=move, fates=swapped)


def _contenders(estimates: Sequence[Estimate]) -> list[Move]:
    ranked = sorted(estimates, key=lambda each: -each.points)[:MOST_CONTENDERS]
    close = [each for each in ranked[2:] if not ranked[0].lead_over(each, "points")]
    leaders = [best_by(estimates, measure) for measure in estimates[0].means]
    return list(dict.fromkeys(each.move for each in (*ranked[:2], *close, *leaders)))
