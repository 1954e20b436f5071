"""Questions for the coach, as jobs for a worker."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any

from ohhell.coach.advice import advise
from ohhell.coach.review import check_reviewable
from ohhell.core import fields
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.services.coach import rehearsal

if TYPE_CHECKING:
    from ohhell.services.container import Services

Json = dict[str, Any]


def advice(position: Position, names: Sequence[str]) -> Json:
    return advise(position, 0, names).to_dict()


def try_again(
    services: Services,
    game_id: str,
    guest: str | None,
    number: int,
    step: int,
    moves: Sequence[object],
) -> Json:
    return rehearsal.try_again(
        *_decision(services.history.record(game_id, guest), number, step), moves
    )


def own_puzzle(services: Services, name: str, guest: str | None, seed: int) -> Json:
    game_id, decision = services.reviews.a_blunder(name, guest, Random(seed))
    record = services.history.record(game_id, guest)
    return rehearsal.puzzle_of(*_decision(record, decision["round"], decision["step"]))


def _decision(record: Record, number: int, step: int) -> tuple[Round, list[str]]:
    check_reviewable(record)
    if not record.rounds:
        raise Conflict("That game was played with real cards, so its hands are not known.")
    index = fields.whole(number, "round", 1, len(record.rounds)) - 1
    steps = record.rounds[index].steps()
    before, _ = steps[fields.whole(step, "step", 0, len(steps) - 1)]
    return before, [record.sheet.players[player] for player in record.sheet.lines[index].seats]
