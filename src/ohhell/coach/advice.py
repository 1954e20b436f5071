"""Every legal move, best first, with its worth and a reason."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from ohhell.coach.estimates import CLEAR, Estimate, best_by, by_rule_of_thumb, counted
from ohhell.coach.reasons import reason
from ohhell.core.cards import SUIT_NAMES, Card
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.odds.words import percent

BUDGET = 60_000
"""Passes through the network for one hint."""
WORTH_A_NOTE = 0.02
"""The least gain in the chance of winning the game."""


class AdvisedMove(NamedTuple):
    """One legal move, and what the coach makes of it."""

    move: Move
    points: float
    """Your expected points for this round."""
    error: float
    """Of `points`, at 95%."""
    make: float
    """The chance of making your bid."""
    tricks: tuple[float, ...]
    """The chance of ending on each number of tricks."""
    win: float | None
    """Late in a game whose scores are known, your share of winning it."""
    rank: int
    """From 1. Moves that are equal within the error share a rank."""
    reason: str


class Advice(NamedTuple):
    """What `advise` answers."""

    moves: tuple[AdvisedMove, ...]
    """Best first, by your own points."""
    notes: tuple[str, ...]
    """Where winning the game, or harming the others, calls for another move."""

    def to_dict(self) -> dict[str, Any]:
        return {"moves": [move._asdict() for move in self.moves], "notes": list(self.notes)}


def advise(position: Position, seed: int = 0, names: Sequence[str] = ()) -> Advice:
    """Advice from what this seat can see. `names`, by seat, are used in the reasons."""
    if not needs_the_engine(position):
        forced = position.phase == "playing"
        estimates = [by_rule_of_thumb(position, Card(position.legal[0]))] if forced else []
        return advice_from(position, estimates or counted(position), names)
    from ohhell.coach.appraisal import appraise

    return advice_from(position, appraise(position, BUDGET, Random(seed)), names)


def needs_the_engine(position: Position) -> bool:
    return len(position.legal) > 1 and not position.on_forehead


def advice_from(position: Position, estimates: Sequence[Estimate], names: Sequence[str]) -> Advice:
    ranked = sorted(estimates, key=lambda each: -each.points)
    moves, head, rank = [], ranked[0], 1
    for place, each in enumerate(ranked, 1):
        if head.lead_over(each, "points"):
            head, rank = each, place
        moves.append(
            AdvisedMove(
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
    notes = _notes(position, ranked)
    if position.to_come and position.scores is None:
        notes.append("The rounds to come count only with the totals, which were not given.")
    return Advice(tuple(moves), tuple(notes))


def doing(position: Position, move: Move) -> str:
    """`bid 2`, `name hearts` or `play the ace of spades`."""
    if position.phase == "playing":
        return f"play the {Card(move).name}"
    return f"bid {move}" if position.phase == "bidding" else f"name {SUIT_NAMES[str(move)]}"


def _notes(position: Position, ranked: Sequence[Estimate]) -> list[str]:
    best = ranked[0]
    if len(ranked) == 1:
        return [f"You have no choice: {doing(position, best.move)}."]
    if (winner := best_by(ranked, "win")).lead_over(best, "win") > WORTH_A_NOTE:
        chances = f"{percent(winner.means['win'])} against {percent(best.means['win'])}"
        instead = " instead" if best.lead_over(winner, "points") else ""
        return [f"To win the game, {doing(position, winner.move)}{instead}: it wins {chances}."]
    if (spoiler := best_by(ranked, "margin")).lead_over(best, "margin"):
        hooks = position.cards == 1 and position.rules.hooked(1) and position.bids.count(None) > 1
        how = ", since the hook may force the last bid" if hooks else ""
        return [
            f"A bot would {doing(position, spoiler.move)}: "
            f"that costs the others more than it costs you{how}."
        ]
    return []
