"""One round against bots that is never stored: a lesson, a puzzle, or another try at a position.

The page sends all of its player's moves each time, and the seeded bots answer them as before.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from ohhell.bots import BOT_NAMES, bot
from ohhell.coach.lessons import LESSONS
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.sheet import Sheet
from ohhell.table.roster import Member, Roster
from ohhell.table.round_view import RoundView
from ohhell.table.state import Table, TableOptions
from ohhell.table.views import TableView, table_view
from ohhell.text.message import Message


@dataclass(frozen=True)
class RehearsalView:
    """The table after your last move, and after each of the bots' that followed it."""

    views: list[TableView]


@dataclass(frozen=True)
class Outcome:
    """How a round went for one seat."""

    bid: int
    taken: int
    points: int

    @classmethod
    def of(cls, round_: Round, seat: int) -> Self:
        return cls(round_.bids[seat] or 0, round_.taken[seat], round_.points[seat])


@dataclass(frozen=True)
class AnotherTry(RehearsalView):
    """How the round went in the game, and how it has gone now, which is null until it is over."""

    before: Outcome
    now: Outcome | None


@dataclass(frozen=True)
class LessonStep(RehearsalView):
    """One step of the guided first game. `passed` is null until the lesson is over."""

    title: Message
    lessons: int
    words: Message
    passed: bool | None
    about_bids: bool


@dataclass(frozen=True)
class LessonList:
    titles: list[Message]


class Rehearsal(NamedTuple):
    round: Round
    names: Sequence[str]
    level: str
    number: int = 1
    """The round's, in the game that it is from."""

    def games(self, moves: Sequence[object]) -> list[Game]:
        """Each state from the last of these moves to the player's next turn, or to the end."""
        round_, seat, rival = self.round, self.round.to_move, bot(self.level, 0)
        rules = round_.rules.replace(
            schedule=(round_.cards,),
            target="none",
            ties="shared",
            blind_rounds=[1] * round_.is_blind,
            multipliers={1: round_.multiplier},
            streak={"length": 0},
        )
        games = [Game(Sheet.blank(rules, self.names, round_.dealer), round=round_)]
        for move in moves:
            games = [games[-1].move(move, seat)]
            while (now := games[-1].round) and now.to_move != seat:
                games.append(games[-1].move(rival(now.position())))
        return games

    def views(self, games: Sequence[Game]) -> list[TableView]:
        seat = self.round.to_move or 0
        members = tuple(
            Member(at, name, None if at == seat else self.level)
            for at, name in enumerate(self.names)
        )
        table = Table(
            id="",
            code="",
            date="",
            rules=self.round.rules,
            chairs=0,
            seed=0,
            roster=Roster(members),
            options=TableOptions(talk=False),
        )
        views = (table_view(replace(table, game=game), [seat]) for game in games)
        return [
            replace(view, round=self._numbered(view.round), previous=self._numbered(view.previous))
            for view in views
        ]

    def _numbered(self, view: RoundView | None) -> RoundView | None:
        return view and replace(view, number=self.number)


def try_again(
    played: Round, before: Round, names: Sequence[str], number: int, moves: Sequence[object]
) -> AnotherTry:
    """`before` is `played` as it stood at one of its steps."""
    rehearsal, seat = Rehearsal(before, names, "expert", number), before.to_move or 0
    games = rehearsal.games(moves)
    now = None if games[-1].round else Outcome.of(games[-1].finished[-1], seat)
    return AnotherTry(rehearsal.views(games), Outcome.of(played, seat), now)


def lesson(number: int, moves: Sequence[object]) -> LessonStep:
    """Lessons count from 1."""
    taught = LESSONS[number - 1]
    learner = str(Message("learners_name", "You"))
    rehearsal = Rehearsal(taught.round(), [learner, *BOT_NAMES[:2]], "steady")
    games = rehearsal.games(moves[: len(taught.steps)])
    is_over = len(moves) >= len(taught.steps)
    # A lesson about one trick stops with that trick.
    games = games[:1] if is_over and not taught.about_bids else games
    round_ = games[-1].round or games[-1].finished[-1]
    words, passed = taught.words(round_, len(moves)), taught.passed(round_) if is_over else None
    views = rehearsal.views(games)
    return LessonStep(views, taught.title, len(LESSONS), words, passed, taught.about_bids)


def lesson_list() -> LessonList:
    return LessonList([each.title for each in LESSONS])
