"""Questions about the games in the history, as jobs for a worker."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from ohhell.coach.practice.errors import names_by_seat
from ohhell.coach.practice.habits import Habits
from ohhell.coach.review import check_reviewable
from ohhell.coach.review_parts import ReviewedPart
from ohhell.core import fields
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict
from ohhell.eventlog.events import DAMAGE
from ohhell.services.coach import rehearsal
from ohhell.services.coach.own_errors import Learner
from ohhell.services.coach.puzzles import Puzzle, puzzle_of
from ohhell.services.coach.review_views import ReviewProgress, bidding_review, with_open_rounds
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.container import Services


def record_to_review(services: Services, game_id: str) -> Record:
    return services.reviews.with_stand_ins(services.history.record(game_id))


def review_so_far(services: Services, game_id: str) -> tuple[Record, dict[int, ReviewedPart]]:
    record = record_to_review(services, game_id)
    return record, services.reviews.rounds_done(record)


def awaits_review(services: Services, game_id: str, guest: str | None) -> bool:
    """Whether it has yet to be worked out. This is asked often, so it replays nothing."""
    return services.reviews.is_wanting(game_id, guest)


def ready_review(
    services: Services, game_id: str, guest: str | None, token: str | None
) -> ReviewProgress:
    """The review with its rounds face up, or the reason that there can be none."""
    record = services.history.record(game_id, guest)
    check_reviewable(record)
    if not record.rounds:
        return ReviewProgress(done=0, total=0, review=bidding_review(record))
    if not (review := services.reviews.kept(game_id)):
        raise Conflict(
            Message("changed_during_review", "That game has just been changed. Ask again.")
        )
    yours = _players_of(services, game_id, token)
    return with_open_rounds(review, services.reviews.as_reviewed(record, review), yours)


def _players_of(services: Services, game_id: str, token: str | None) -> list[int]:
    """There are none in a game that was imported, or whose log is damaged."""
    with suppress(*DAMAGE):
        snapshot = services.tables.journal.snapshot(game_id)
        players = map(snapshot.state.roster.player_of, snapshot.members(token))
        return sorted(player for player in players if player is not None)
    return []


def try_again(
    services: Services,
    game_id: str,
    guest: str | None,
    number: int,
    step: int,
    moves: Sequence[object],
) -> rehearsal.AnotherTry:
    return rehearsal.try_again(*decision(services, game_id, guest, number, step), number, moves)


def habits(services: Services, learner: Learner) -> Habits:
    return services.own_errors.habits(learner)


def own_puzzle(
    services: Services, learner: Learner, theme: str | None, skip: Sequence[str], seed: int
) -> Puzzle:
    return puzzle_of(services.own_errors.problem(learner, theme, skip, seed))


def decision(
    services: Services, game_id: str, guest: str | None, number: int, step: int
) -> tuple[Round, Round, list[str]]:
    """The round as it was played, as it stood before that step, and the names by seat."""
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
    return record.rounds[index], before, names_by_seat(record, index)
