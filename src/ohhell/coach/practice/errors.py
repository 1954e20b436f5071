"""The errors in a review, each with its position and its kind. Neither of those is stored."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from ohhell.coach.findings import Decision
from ohhell.coach.practice.themes import Theme, theme_of
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Move
from ohhell.core.record import Record


class Error(NamedTuple):
    decision: Decision
    before: Round
    names: list[str]
    """By seat."""
    theme: Theme


def errors_in(record: Record, decisions: Iterable[Decision]) -> Iterator[Error]:
    """Worst first. A stand-in's are left out, and so is any that does not fit the record."""

    @cache
    def steps(index: int) -> dict[int, tuple[Round, Move]]:
        return dict(enumerate(record.rounds[index].steps() if index in played else ()))

    played = range(len(record.rounds))
    for decision in sorted(decisions, key=lambda each: -each.cost):
        index, better = decision.round - 1, decision.better
        if not decision.mark or (index, decision.step) in record.stand_in_moves:
            continue
        before, move = steps(index).get(decision.step, (None, None))
        if before and move == decision.move and better is not None and better in before.legal_moves:
            theme = theme_of(before.position(), decision.move, better)
            yield Error(decision, before, names_by_seat(record, index), theme)


def names_by_seat(record: Record, index: int) -> list[str]:
    return [record.sheet.players[player] for player in record.sheet.lines[index].seats]
