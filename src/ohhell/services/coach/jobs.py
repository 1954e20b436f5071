"""Questions about the games in the history, as jobs for a worker."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING

from ohhell.coach.review import check_reviewable
from ohhell.core import fields
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.services.coach import rehearsal
from ohhell.services.coach.review_views import ReviewProgress, bidding_review, with_open_rounds
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.container import Services


def record_to_review(services: Services, game_id: str) -> Record:
    return services.reviews.with_stand_ins(services.history.record(game_id))


def awaits_review(services: Services, game_id: str, guest: str | None) -> bool:
    """Whether it has yet to be worked out. This is asked often, so it replays nothing."""
    return services.reviews.is_wanting(game_id, guest)


def ready_review(services: Services, game_id: str, guest: str | None) -> ReviewProgress:
    """The review with its rounds face up, or the reason that there can be none."""
    record = services.history.record(game_id, guest)
    check_reviewable(record)
    if not record.rounds:
        return ReviewProgress(done=0, total=0, review=bidding_review(record))
    if not (review := services.reviews.kept(game_id)):
        raise Conflict(
            Message("changed_during_review", "That game has just been changed. Ask again.")
        )
    return with_open_rounds(review, record)


def try_again(
    services: Services,
    game_id: str,
    guest: str | None,
    number: int,
    step: int,
    moves: Sequence[object],
) -> rehearsal.RehearsalView:
    return rehearsal.try_again(*decision(services, game_id, guest, number, step), moves)


def own_puzzle(
    services: Services, names: Sequence[str], guest: str | None, seed: int
) -> rehearsal.Puzzle:
    return rehearsal.puzzle_of(*own_blunder(services, names, guest, seed))


def own_blunder(
    services: Services, names: Sequence[str], guest: str | None, seed: int
) -> tuple[Round, list[str]]:
    game_id, blunder = services.reviews.a_blunder(names, guest, Random(seed))
    return decision(services, game_id, guest, blunder.round, blunder.step)


def decision(
    services: Services, game_id: str, guest: str | None, number: int, step: int
) -> tuple[Round, list[str]]:
    """The round as it stood before that step, and the names by seat."""
    check_reviewable(record := services.history.record(game_id, guest))
    if not record.rounds:
        raise Conflict(
            Message(
                "hands_not_known",
                "That game was played with real cards, so its hands are not known.",
            )
        )
    index = fields.whole(number, "round", 1, len(record.rounds)) - 1
    steps = record.rounds[index].steps()
    before, _ = steps[fields.whole(step, "step", 0, len(steps) - 1)]
    return before, [record.sheet.players[player] for player in record.sheet.lines[index].seats]
