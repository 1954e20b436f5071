"""Reviews of the games in the history: worked out once, and then kept."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from ohhell.coach.findings import Decision, Review
from ohhell.coach.review import put_together, review_part
from ohhell.coach.review_parts import parts_of
from ohhell.core.errors import InvalidRecord
from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict, NotFound
from ohhell.eventlog.keys import digest
from ohhell.services.coach import stored_review
from ohhell.services.history.stand_ins import with_stand_ins
from ohhell.storage.archive import Archive
from ohhell.storage.games import GameLog
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.runtime.workers import Workers

RECENT_GAMES = 20


def work_out(record: Record, workers: "Workers", seed: int, advance: Callable[[], None]) -> Review:
    """The review of a finished game that the program dealt, a round to each worker."""
    jobs = [workers.submit(review_part, part) for part in parts_of(record, seed)]
    parts = []
    for job in jobs:
        parts.append(job.result())
        advance()
    return put_together(record, parts)


class Reviews:
    def __init__(self, archive: Archive, log: GameLog) -> None:
        self._archive, self._log = archive, log

    def with_stand_ins(self, record: Record) -> Record:
        return with_stand_ins(record, self._log)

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

    def a_blunder(
        self, names: Sequence[str], token: str | None, rng: Random
    ) -> tuple[str, Decision]:
        """A game's id, and one of this person's worst decisions in it. A token limits the games."""
        found = list(self._blunders(set(map(name_key, names)), token))
        if not found:
            raise NotFound(
                Message(
                    "no_mistake_found",
                    "No review has found a mistake by {name}. Review a game first.",
                    name=names[0],
                )
            )
        return rng.choices(found, [decision.cost**2 for _, decision in found])[0]

    def _blunders(self, keys: set[str], token: str | None) -> Iterator[tuple[str, Decision]]:
        theirs = [
            (game_id, player)
            for game_id, players in self._archive.reviewed(
                bots=True, digest=token and digest(token)
            )
            for player, each in enumerate(players)
            if name_key(each["name"]) in keys and not each["bot"]
            if each["blunders"] + each["mistakes"]
        ]
        for game_id, player in theirs[-RECENT_GAMES:]:
            for each in self._own_decisions(game_id):
                if each.player == player and each.mark in ("blunder", "mistake"):
                    yield game_id, each

    def _own_decisions(self, game_id: str) -> list[Decision]:
        """Those that no stand-in made, from a review that can be read."""
        with suppress(Conflict):
            if review := self.kept(game_id):
                excused = () if "stand_in_moves" in review else self._stand_in_moves(game_id)
                decisions = review["decisions"]
                return [each for each in decisions if (each.round - 1, each.step) not in excused]
        return []

    def _stand_in_moves(self, game_id: str) -> Collection[tuple[int, int]]:
        """The first release's reviews judged these too, and are kept as they were stored."""
        with suppress(InvalidRecord):
            if isinstance(written := self._archive.one(game_id, None), dict):
                return self.with_stand_ins(Record.from_dict(written)).stand_in_moves
        return ()
