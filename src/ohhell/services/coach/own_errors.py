"""One person's errors in their latest reviewed games, for their habits and their own puzzles."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from random import Random
from typing import NamedTuple

from ohhell.coach.fingerprint import fingerprint
from ohhell.coach.practice.errors import Error, errors_in
from ohhell.coach.practice.habits import Habits, habits_of
from ohhell.coach.practice.saved_puzzle import Problem
from ohhell.coach.practice.themes import theme_called
from ohhell.core.errors import InvalidRecord
from ohhell.core.refusals import Conflict, NotFound
from ohhell.eventlog.keys import digest
from ohhell.services.club.people import People
from ohhell.services.coach.reviews import Reviews
from ohhell.services.history.service import History
from ohhell.stats.progress import person_called
from ohhell.storage.archive import Archive
from ohhell.text.message import Message

OWN_GAMES, AMONG_THE_LATEST = 20, 200


class Learner(NamedTuple):
    names: Sequence[str]
    """The present one, and then any former ones."""
    token: str | None = None
    """It limits the games to those in which it had a part."""
    is_owner: bool = False
    """The other games count too, but not under a former name, which many people may share."""


class OwnErrors:
    def __init__(
        self, archive: Archive, history: History, reviews: Reviews, people: People
    ) -> None:
        self._archive, self._history, self._reviews = archive, history, reviews
        self._people = people

    def habits(self, learner: Learner) -> Habits:
        return habits_of(self._by_game(learner))

    def problem(
        self, learner: Learner, theme: object = None, skip: Collection[str] = (), seed: int = 0
    ) -> Problem:
        """Any error of that theme or, with none, a mistake or a blunder. Costly ones come first."""
        wanted = None if theme is None else theme_called(theme)
        errors = [
            each
            for errors in self._by_game(learner)
            for each in errors
            if (each.theme == wanted if wanted else each.decision.mark != "inaccuracy")
        ]
        if not errors:
            raise NotFound(_none_found(learner.names[0], of_a_kind=bool(wanted)))
        if not (left := [each for each in errors if fingerprint(each.before) not in skip]):
            raise NotFound(
                Message(
                    "no_mistake_left",
                    "You have tried them all for now. Any that you missed will come back later.",
                )
            )
        (error,) = Random(seed).choices(left, [each.decision.cost**2 for each in left])
        return Problem(error.before, error.names, error.theme)

    def _by_game(self, learner: Learner) -> list[list[Error]]:
        found = (self._errors_of(*each) for each in self._games(learner))
        return list(islice((errors for errors in found if errors is not None), OWN_GAMES))

    def _games(self, learner: Learner) -> Iterator[tuple[str, int]]:
        """Newest first: a reviewed game's id, and which of its players this person was."""
        directory, key = self._people.directory(), learner.token and digest(learner.token)
        names = [directory.taken_for(name).name for name in learner.names]
        games = self._archive.reviewed(bots=True, digest=key, latest=AMONG_THE_LATEST)
        own = {game_id for game_id, _ in games}
        if learner.is_owner:
            games = self._archive.reviewed(bots=True, digest=None, latest=AMONG_THE_LATEST)
        for game_id, players in reversed(games):
            bots = [each["bot"] for each in players]
            seated = directory.seated(game_id, [each["name"] for each in players], bots)
            called = [each.name for each in seated]
            player = person_called(names if game_id in own else names[:1], called, bots)
            if player is not None:
                yield game_id, player

    def _errors_of(self, game_id: str, player: int) -> list[Error] | None:
        """None if the game cannot be read, or a stand-in made all of their decisions."""
        with suppress(Conflict, InvalidRecord, NotFound):
            if review := self._reviews.kept(game_id):
                record = self._reviews.as_reviewed(self._history.record(game_id), review)
                decisions = [
                    each
                    for each in review["decisions"]
                    if each.player == player
                    and (each.round - 1, each.step) not in record.stand_in_moves
                ]
                return list(errors_in(record, decisions)) if decisions else None
        return None


def _none_found(name: str, *, of_a_kind: bool) -> Message:
    if of_a_kind:
        return Message(
            "no_error_of_theme", "No review has found an error of that kind by {name}.", name=name
        )
    return Message(
        "no_mistake_found",
        "No review has found a mistake by {name}. Review a game first.",
        name=name,
    )
