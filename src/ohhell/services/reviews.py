"""Reviews of the games in the history: worked out in the background, and then kept."""

import logging
import threading
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from ohhell.coach.review import check_reviewable, parts_of, put_together, review_part
from ohhell.core.cards import in_hand_order
from ohhell.core.record import Record
from ohhell.core.round import Round
from ohhell.services.access import digest
from ohhell.services.refusals import Conflict, NotFound
from ohhell.services.workers import Workers
from ohhell.storage.archive import Archive

Json = dict[str, Any]

MOST_AT_ONCE = 8
RECENT_GAMES = 20

log = logging.getLogger(__name__)


def work_out(record: Record, workers: Workers, seed: int, advance: Callable[[], None]) -> Json:
    """A review, a round to each worker. A game with real cards gets what can be said of it."""
    check_reviewable(record)
    if not record.rounds:
        from ohhell.stats.habits import habits

        return habits(record)
    jobs = [workers.submit(review_part, part) for part in parts_of(record, seed)]
    parts = []
    for job in jobs:
        parts.append(job.result())
        advance()
    return put_together(record, parts)


def open_round_view(round_: Round) -> Json:
    """A finished round with every hand face up, for a review."""
    return {
        "cards": round_.cards,
        "dealer": round_.dealer,
        "trump": round_.trump,
        "turned": round_.turned,
        "hands": [in_hand_order(hand, round_.trump) for hand in round_.deal.hands],
        "bids": round_.bids,
        "tricks": [{"plays": trick.plays, "winner": trick.winner} for trick in round_.tricks],
        "points": round_.points,
    }


class Reviews:
    def __init__(self, archive: Archive) -> None:
        self._archive = archive
        self._lock = threading.Lock()
        self._done: dict[str, int] = {}
        """By game under review, the rounds that are finished."""
        self._failed: set[str] = set()

    def kept(self, record: Record) -> Json | None:
        return self._archive.review(record.id or "")

    def keep(self, record: Record, review: Json) -> None:
        if record.rounds:  # A pad's sheet can still be corrected.
            self._archive.keep_review(record.id or "", review)

    def ask_for(self, record: Record, workers: Workers) -> Json:
        """The review if it is ready, or else how far it has come. The first ask sets it going."""
        check_reviewable(record)
        game_id, total = record.id or "", len(record.rounds)
        if not total:
            return {"done": 0, "total": 0, "review": work_out(record, workers, 0, lambda: None)}
        with self._lock:
            if game_id in self._failed:
                self._failed.discard(game_id)
                raise Conflict("The review could not be finished. Ask for it again.")
            if game_id not in self._done:
                if review := self.kept(record):
                    return {"done": total, "total": total, "review": review}
                if len(self._done) >= MOST_AT_ONCE:
                    raise Conflict("The coach is busy with other games. Try again in a minute.")
                self._done[game_id] = 0
                threading.Thread(target=self._work, args=(record, workers), daemon=True).start()
            return {"done": self._done[game_id], "total": total, "review": None}

    def _work(self, record: Record, workers: Workers) -> None:
        game_id = record.id or ""

        def advance() -> None:
            self._done[game_id] += 1

        try:
            self.keep(record, work_out(record, workers, 0, advance))
        except Exception as error:
            log.error("A review failed with %s.", type(error).__name__)
            self._failed.add(game_id)
        finally:
            with self._lock:
                del self._done[game_id]

    def a_blunder(self, name: str, token: str | None, rng: Random) -> tuple[str, Json]:
        """A game's id, and one of this person's worst decisions in it. A token limits the games."""
        found = list(self._blunders(name.strip().casefold(), token))
        if not found:
            raise NotFound(f"No review has found a mistake by {name}. Review a game first.")
        return rng.choices(found, [decision["cost"] ** 2 for _, decision in found])[0]

    def _blunders(self, name: str, token: str | None) -> Iterator[tuple[str, Json]]:
        reviewed = self._archive.reviewed(bots=True, digest=token and digest(token))
        theirs = [
            (game_id, player)
            for game_id, players in reviewed
            for player, each in enumerate(players)
            if each["name"].casefold() == name and each["blunders"] + each["mistakes"]
        ]
        for game_id, player in theirs[-RECENT_GAMES:]:
            for each in (self._archive.review(game_id) or {})["decisions"]:
                if each["player"] == player and each["mark"] in ("blunder", "mistake"):
                    yield game_id, each
