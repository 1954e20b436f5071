"""Reviews of the games in the history: worked out once, and kept round by round."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from ohhell.coach.findings import Review
from ohhell.coach.review import put_together, review_part
from ohhell.coach.review_parts import ReviewedPart, parts_of
from ohhell.core.record import Record
from ohhell.eventlog.keys import digest
from ohhell.services.coach import stored_review
from ohhell.services.history.stand_ins import with_stand_ins
from ohhell.storage.archive import Archive
from ohhell.storage.games import GameLog

if TYPE_CHECKING:
    from ohhell.services.runtime.workers import Workers

KEPT_ONE_BY_ONE = 40
"""Rounds. All that is done is written each time, so a longer review is kept ever less often."""


def work_out(
    record: Record,
    workers: "Workers",
    seed: int,
    advance: Callable[[], None],
    kept_in: "Reviews | None" = None,
) -> Review:
    """The review of a finished game that the program dealt, a round to each worker."""
    done = kept_in.rounds_done(record) if kept_in else {}
    parts = parts_of(record, seed, but=done)
    jobs = {part.number - 1: workers.submit(review_part, part) for part in parts}
    for index in range(len(record.rounds)):
        if index in jobs:
            done[index] = jobs[index].result()
            if kept_in:
                kept_in.keep_rounds(record, done)
        advance()
    return _whole(record, done)


def _whole(record: Record, done: Mapping[int, ReviewedPart]) -> Review:
    return put_together(record, [done[index] for index in range(len(record.rounds))])


class Reviews:
    def __init__(self, archive: Archive, log: GameLog) -> None:
        self._archive, self._log = archive, log

    def with_stand_ins(self, record: Record) -> Record:
        return with_stand_ins(record, self._log)

    def as_reviewed(self, record: Record, review: Review) -> Record:
        """The first release's reviews judged a stand-in's moves too, so those must be looked up."""
        return record if "stand_in_moves" in review else self.with_stand_ins(record)

    def is_wanting(self, game_id: str, token: str | None) -> bool:
        game = self._archive.one(game_id, token and digest(token))
        return (
            isinstance(game, dict)
            and game["finished"]
            and any("hands" in each for each in game["rounds"])
            and not self.kept(game_id)
        )

    def kept(self, game_id: str) -> Review | None:
        stored = self._archive.review(game_id)
        return stored_review.read(stored) if stored else None

    def keep(self, game_id: str, review: Review) -> None:
        self._archive.keep_review(game_id, stored_review.written(review))

    def rounds_done(self, record: Record) -> dict[int, ReviewedPart]:
        """By index, those of a review that was cut off. Some round is always left to finish it."""
        stored = self._archive.review(record.id or "", finished=False)
        done = stored_review.rounds_done(record, stored or {})
        return done if len(done) < len(record.rounds) else {}

    def keep_rounds(self, record: Record, done: Mapping[int, ReviewedPart]) -> None:
        """With the last of them, the review is finished."""
        game_id = record.id or ""
        if len(done) == len(record.rounds):
            self.keep(game_id, _whole(record, done))
        elif len(done) % (1 + len(done) // KEPT_ONE_BY_ONE) == 0:
            self._archive.keep_unfinished_review(game_id, stored_review.unfinished(record, done))
