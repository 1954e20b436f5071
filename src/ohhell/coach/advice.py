"""Every legal move, best first, with its worth and a reason."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from ohhell.bots.pace import affordable
from ohhell.coach.estimates import CLEAR, Estimate, best_by, by_rule_of_thumb, counted
from ohhell.coach.findings import MARKS
from ohhell.coach.notes import notes_on
from ohhell.coach.reasons import reason
from ohhell.core.cards import Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.text.message import Message

BUDGET, SECONDS = 60_000, 1.2
"""Passes through the network for one hint, and how long they may take in working to a time."""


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


@dataclass(frozen=True)
class AdviceView:
    """The moves, best first by your own points, and what is said beside them."""

    moves: tuple[AdvisedMoveView, ...]
    notes: tuple[Message, ...]
    costly: tuple[Move, ...] = ()
    """The moves that lose as much as a review calls a mistake."""


def advice_on(position: Position, names: Sequence[str] = (), seed: int = 0) -> AdviceView:
    if not needs_the_engine(position):
        forced = position.phase == "playing"
        estimates = [by_rule_of_thumb(position, Card(position.legal[0]))] if forced else []
        return advice_from(position, estimates or counted(position), names)
    from ohhell.coach.appraisal import appraise, scale

    estimates = appraise(position, affordable(BUDGET, SECONDS), Random(seed))
    best, limit = best_by(estimates, "points"), MARKS["mistake"] * scale(position)
    costly = tuple(each.move for each in estimates if best.lead_over(each, "points") >= limit)
    return replace(advice_from(position, estimates, names), costly=costly)


def needs_the_engine(position: Position) -> bool:
    return len(position.legal) > 1 and not position.on_forehead


def advice_from(
    position: Position, estimates: Sequence[Estimate], names: Sequence[str]
) -> AdviceView:
    ranked = sorted(estimates, key=lambda each: -each.points)
    moves, head, rank = [], ranked[0], 1
    for place, each in enumerate(ranked, 1):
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
                reason=reason(position, each, ranked[0], names),
            )
        )
    return AdviceView(tuple(moves), tuple(notes_on(position, ranked)))
