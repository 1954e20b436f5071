"""Every legal move, best first, with its worth and a reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ohhell.bots.pace import affordable
from ohhell.coach.estimates import CLEAR, Estimate, best_by, by_rule_of_thumb, counted
from ohhell.coach.findings import MARKS
from ohhell.coach.notes import notes_on
from ohhell.coach.reasons import explained, needs_probing
from ohhell.coach.reasons.bids import ProbeResult
from ohhell.coach.rivals import RivalView, rival_view, rivals_who_moved
from ohhell.core.cards import Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.text.message import Message

BUDGET, SECONDS = 60_000, 1.0
"""Passes through the network to weigh the moves, and their time in working to one."""
TO_PROBE, TO_READ_RIVALS = 1.0, 0.15
"""Further work, as shares of that."""


@dataclass(frozen=True)
class AdvisedMoveView:
    """One legal move. The library's `AdvisedMove` says what each figure means."""

    move: Move
    points: float
    error: float
    make: float
    tricks: tuple[float, ...]
    win: float | None
    rank: int
    reason: Message
    detail: Message
    cards: dict[str, float]


@dataclass(frozen=True)
class AdviceView:
    """The moves, best first by your own points, and what is said beside them."""

    moves: tuple[AdvisedMoveView, ...]
    notes: tuple[Message, ...]
    costly: tuple[Move, ...] = ()
    """The moves that lose as much as a review calls a mistake."""
    rivals: tuple[RivalView, ...] = ()


def advice_on(position: Position, names: Sequence[str] = (), seed: int = 0) -> AdviceView:
    if not needs_the_engine(position):
        forced = position.phase == "playing"
        estimates = [by_rule_of_thumb(position, Card(position.legal[0]))] if forced else []
        return advice_from(position, estimates or counted(position), names)
    from ohhell.bots.outcomes import Search
    from ohhell.coach.appraisal import appraise, scale
    from ohhell.coach.playouts import holdings_in
    from ohhell.coach.reasons.probing import probe

    budget, rng, probed, rivals = affordable(BUDGET, SECONDS), Random(seed), None, []
    estimates = appraise(position, budget, rng)
    best, limit = best_by(estimates, "points"), MARKS["mistake"] * scale(position)
    costly = tuple(each.move for each in estimates if best.lead_over(each, "points") >= limit)
    if needs_probing(position):
        probed = probe(position, estimates, int(TO_PROBE * budget), rng)
    if seats := rivals_who_moved(position):
        found = Search(position, rng).outcomes([best.move], int(TO_READ_RIVALS * budget)).playouts
        rivals = [rival_view(position, at, holdings_in(position, found, at), names) for at in seats]
    advice = advice_from(position, estimates, names, probed)
    return replace(advice, costly=costly, rivals=tuple(rivals))


def needs_the_engine(position: Position) -> bool:
    return len(position.legal) > 1 and not position.on_forehead


def advice_from(
    position: Position,
    estimates: Sequence[Estimate],
    names: Sequence[str],
    probed: ProbeResult | None = None,
) -> AdviceView:
    # Once the bid is lost, cards are often alike for points, and differ in what they do to others.
    ranked = sorted(estimates, key=lambda e: (-round(e.points, 9), -e.means.get("margin", 0)))
    moves, head, rank = [], ranked[0], 1
    whys = explained(position, ranked, names, probed)
    for place, (each, why) in enumerate(zip(ranked, whys, strict=True), 1):
        if head.lead_over(each, "points"):
            head, rank = each, place
        moves.append(
            AdvisedMoveView(
                move=each.move,
                points=each.points,
                error=CLEAR * each.error("points"),
                make=each.make,
                tricks=tuple(each.tricks),
                win=each.means.get("win"),
                rank=rank,
                reason=why.reason,
                detail=why.detail,
                cards={str(card): each.tricks_from(card) for card in position.hand},
            )
        )
    return AdviceView(tuple(moves), tuple(notes_on(position, ranked)))
