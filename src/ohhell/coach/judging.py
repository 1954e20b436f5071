"""One round of a review: each decision judged by what its player could see, and the luck."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from ohhell.bots import steady
from ohhell.bots.expert import instinct, network
from ohhell.bots.pace import affordable
from ohhell.bots.winning import blur, shares_of_win
from ohhell.coach.appraisal import scale, try_moves
from ohhell.coach.estimates import Estimate, Measure, best_by
from ohhell.coach.findings import MARKS, Decision, Verdict, placed
from ohhell.coach.reasons import explained, needs_probing
from ohhell.coach.reasons.probing import probe
from ohhell.coach.review_parts import Part, ReviewedPart
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.engine.kernels.compiled import Doubles
from ohhell.engine.network.weights import SHIPPED
from ohhell.engine.search.par import par
from ohhell.text.message import Message, sentences

FIRST_PASS, STUDY, EFFECT = 800, 4_500, 2_500
"""Passes through the network, for each trick left: to look at every decision, to study one that
looks costly, and to weigh the effect of one that the network would not have made."""
TO_PROBE = 40_000
"""Passes to find the cause of a wrong bid."""
SECONDS_A_PASS = 8e-6
"""In working to a time, a slower device makes fewer, and so finds fewer errors that are clear."""
MOST_TRICKS_PAID_FOR = 10
TRIFLE = 0.4
MOST_RIVALS = 3
DEALS_FOR_PAR = 1500
_NO_FAULT = Verdict(cost=0.0, mark=None, better=None, reason=None)


def judge_round(part: Part) -> ReviewedPart:
    """Luck is what is left of a result once par, and all that the players did, are taken out."""
    round_ = part.round
    rng, decisions, steps = Random(part.seed), [], round_.steps()
    start, luck = steps[0][0], np.zeros(round_.players)
    if not round_.on_forehead:  # The network cannot play a hand that it may not see.
        luck += round_.points - par(network(SHIPPED), start, DEALS_FOR_PAR, rng.getrandbits(62))
    positions = [
        replace(
            before.position(),
            scores=part.scores,
            to_come=part.to_come,
            runs=part.runs,
            earlier=part.earlier,
        )
        for before, _ in steps
    ]
    for step, (position, (_, move)) in enumerate(zip(positions, steps, strict=True)):
        if len(position.legal) > 1:
            where = placed(part.number, part.players, step, position, move)
            verdict, effect = judge(position, move, part.names, Random(rng.getrandbits(64)))
            decisions.append(Decision(**vars(where), **vars(verdict)))
            luck -= effect
    win = shares_of_win(np.array(part.scores, float), blur(positions[0], this_round_too=True))
    return ReviewedPart(decisions, luck.round(2).tolist(), win.round(4).tolist())


def judge(
    position: Position, move: Move, names: Sequence[str], rng: Random
) -> tuple[Verdict, Doubles]:
    """The verdict, and what the move was worth to each seat against the network's own choice."""
    moves, usual = _with_rivals(position, move, rng)
    if len(moves) == 1:
        return _NO_FAULT, np.zeros(position.players)
    effect = np.zeros(position.players)
    if usual != move:
        made, instead = _tried(position, [move, usual], EFFECT, rng)
        effect = np.subtract(made.by_seat, instead.by_seat)
    return _verdict(position, _tried(position, moves, FIRST_PASS, rng), names, rng), effect


def _tried(position: Position, moves: Sequence[Move], work: int, rng: Random) -> list[Estimate]:
    """A playout's length goes with the tricks left, so this gives each decision as many deals."""
    passes = work * min(position.tricks_left, MOST_TRICKS_PAID_FOR)
    found = try_moves(position, moves, affordable(passes, SECONDS_A_PASS * passes), rng)
    return sorted(found, key=lambda each: moves.index(each.move))


def _verdict(
    position: Position, first_pass: Sequence[Estimate], names: Sequence[str], rng: Random
) -> Verdict:
    """The first of `first_pass` is the move that was made."""
    played = first_pass[0]
    leaders = {measure: best_by(first_pass, measure) for measure in _measures(played)}
    gaps = (best.means[measure] - played.means[measure] for measure, best in leaders.items())
    if min(gaps) < TRIFLE * scale(position):
        return _NO_FAULT

    # Fresh deals, since the move that looked best was partly lucky in the first ones.
    moves = list(dict.fromkeys([played.move, *(best.move for best in leaders.values())]))
    study = first_pass if position.on_forehead else _tried(position, moves, STUDY, rng)
    played, better = study[0], best_by(study, "points")
    cost = min(best_by(study, measure).lead_over(played, measure) for measure in _measures(played))
    if not cost or played.lead_over(better, "win"):
        return _NO_FAULT
    mark = next((mark for mark, least in MARKS.items() if cost >= least * scale(position)), None)
    return Verdict(round(cost, 2), mark, better.move, *_why(position, better, played, names, rng))


def _why(
    position: Position, better: Estimate, played: Estimate, names: Sequence[str], rng: Random
) -> tuple[Message, Message]:
    """What the better move does, and as detail, what was wrong with the one that was made."""
    pair, probed = [better, played], None
    if needs_probing(position):
        probed = probe(position, pair, affordable(TO_PROBE, SECONDS_A_PASS * TO_PROBE), rng)
    good, bad = explained(position, pair, names, probed)
    # A bid's detail is a plan for making it, which is no help with one that should not be made.
    return good.reason, sentences(bad.reason, None if probed else bad.detail)


def _measures(estimate: Estimate) -> list[Measure]:
    return [measure for measure in estimate.means if measure != "win"]


def _with_rivals(position: Position, move: Move, rng: Random) -> tuple[list[Move], Move]:
    """The move and its likeliest rivals, no two alike, and which of them the network would make."""
    if position.on_forehead:
        return list(position.legal), move
    for_margin = replace(position, scores=None, to_come=None)
    chances = instinct(for_margin)
    groups = sorted(position.equal_moves, key=lambda group: -max(map(chances.__getitem__, group)))
    thumb = steady.choose(position, rng)
    rivals = [group for at, group in enumerate(groups) if at < MOST_RIVALS or thumb in group]
    moves = [move, *(group[0] for group in rivals if move not in group)]
    return moves, move if move in groups[0] else groups[0][0]
