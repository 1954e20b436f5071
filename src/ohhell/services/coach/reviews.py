"""Reviews of the games in the history: worked out once, and then kept."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING, Any

from ohhell.coach.review import check_reviewable, parts_of, put_together, review_part
from ohhell.core.cards import in_hand_order
from ohhell.core.errors import InvalidRecord
from ohhell.core.names import name_key
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.core.refusals import Conflict, NotFound
from ohhell.eventlog.keys import digest
from ohhell.services.history.stand_ins import with_stand_ins
from ohhell.services.runtime.workers import Workers
from ohhell.storage.archive import Archive
from ohhell.storage.games import GameLog

if TYPE_CHECKING:
    from ohhell.services.container import Services

Json = dict[str, Any]

RECENT_GAMES = 20


def work_out(record: Record, workers: Workers, seed: int, advance: Callable[[], None]) -> Json:
    """A review, a round to each worker. A game with real cards gets what can be said of it."""
    check_reviewable(record)
    if not record.rounds:
        return _habits(record)
    jobs = [workers.submit(review_part, part) for part in parts_of(record, seed)]
    parts = []
    for job in jobs:
        parts.append(job.result())
        advance()
    return put_together(record, parts)


def record_to_review(services: Services, game_id: str) -> Record:
    return services.reviews.with_stand_ins(services.history.record(game_id))


def awaits_review(services: Services, game_id: str, guest: str | None) -> bool:
    """Whether it has yet to be worked out. This is asked often, so it replays nothing."""
    return services.reviews.is_wanting(game_id, guest)


def ready_review(services: Services, game_id: str, guest: str | None) -> Json:
    """The review with its rounds face up, or the reason that there can be none."""
    record = services.history.record(game_id, guest)
    check_reviewable(record)
    if not record.rounds:
        return {"done": 0, "total": 0, "review": _habits(record)}
    if not (review := services.reviews.kept(record)):
        raise Conflict("That game has just been changed. Ask again.")
    rounds = [
        _open_round_view(round_) | {"players": line.seats}
        for round_, line in zip(record.rounds, record.sheet.lines, strict=True)
    ]
    return {"done": len(rounds), "total": len(rounds), "review": review, "rounds": rounds}


def _habits(record: Record) -> Json:
    from ohhell.stats.habits import habits  # An idle server does without the ratings library.

    return habits(record)


def _open_round_view(round_: Round) -> Json:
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
            and not self._archive.review(game_id)
        )

    def kept(self, record: Record) -> Json | None:
        return self._archive.review(record.id or "")

    def keep(self, record: Record, review: Json) -> None:
        if record.rounds:  # A pad's sheet can still be corrected.
            self._archive.keep_review(record.id or "", review)

    def a_blunder(self, name: str, token: str | None, rng: Random) -> tuple[str, Json]:
        """A game's id, and one of this person's worst decisions in it. A token limits the games."""
        found = list(self._blunders(name_key(name), token))
        if not found:
            raise NotFound(f"No review has found a mistake by {name}. Review a game first.")
        return rng.choices(found, [decision["cost"] ** 2 for _, decision in found])[0]

    def _blunders(self, key: str, token: str | None) -> Iterator[tuple[str, Json]]:
        theirs = [
            (game_id, player)
            for game_id, players in self._archive.reviewed(
                bots=True, digest=token and digest(token)
            )
            for player, each in enumerate(players)
            if name_key(each["name"]) == key and not each["bot"]
            if each["blunders"] + each["mistakes"]
        ]
        for game_id, player in theirs[-RECENT_GAMES:]:
            review = self._archive.review(game_id) or {}
            excused = () if "stand_in_moves" in review else self._stand_in_moves(game_id)
            for each in review["decisions"]:
                is_own = (
                    each["player"] == player and (each["round"] - 1, each["step"]) not in excused
                )
                if is_own and each["mark"] in ("blunder", "mistake"):
                    yield game_id, each

    def _stand_in_moves(self, game_id: str) -> Collection[tuple[int, int]]:
        """The first release's reviews judged these too, and are kept as they were stored."""
        with suppress(InvalidRecord):
            if isinstance(written := self._archive.one(game_id, None), dict):
                return self.with_stand_ins(Record.from_dict(written)).stand_in_moves
        return ()
