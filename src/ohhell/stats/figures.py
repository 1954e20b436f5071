"""What the statistics come to. docs/statistics.md says what each figure means."""

from dataclasses import dataclass, replace
from typing import Literal

from ohhell.text.message import Message

RecordKind = Literal[
    "highest_score",
    "lowest_score",
    "biggest_win",
    "biggest_comeback",
    "best_round",
    "biggest_bid",
    "made_streak",
    "win_streak",
]


def ratio(part: float, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


@dataclass(frozen=True)
class BidFigures:
    rounds: int
    made: int
    share: float | None
    average_points: float | None


@dataclass(frozen=True)
class HandSizeFigures(BidFigures):
    cards: int


@dataclass(frozen=True)
class BiddingTurnFigures(BidFigures):
    seat: int
    """From 1, in bidding order."""


@dataclass(frozen=True)
class DealingFigures:
    as_dealer: BidFigures
    otherwise: BidFigures
    cost: float | None


@dataclass(frozen=True)
class BiddingHabit:
    overbid: int
    underbid: int
    average_excess: float | None
    leans: Literal["over", "under"] | None


@dataclass(frozen=True)
class HeadToHead:
    name: str
    bot: str | None
    ahead: int
    behind: int
    level: int


@dataclass(frozen=True)
class Streaks:
    wins: int
    wins_now: int
    made: int


@dataclass(frozen=True)
class PointsLost:
    """What a player's errors cost in one reviewed game."""

    game: str | None
    lost: float


@dataclass(frozen=True)
class PlayerStatistics:
    """One person, or one level of bot."""

    name: str
    bot: str | None
    games: int
    wins: int
    win_share: float | None
    unfinished: int
    rating: float | None
    mu: float
    sigma: float
    rating_history: list[tuple[int, float]]
    bids: BidFigures
    by_cards: list[HandSizeFigures]
    by_seat: list[BiddingTurnFigures]
    dealing: DealingFigures
    habit: BiddingHabit
    head_to_head: list[HeadToHead]
    streaks: Streaks
    points_lost: list[PointsLost]
    person: str | None
    """Their id in a history. A bot has none."""


@dataclass(frozen=True)
class RecordHeld:
    """The best that anybody has done at one thing."""

    kind: RecordKind
    title: Message
    value: int
    name: str
    bot: str | None
    game: str | None
    date: str | None


@dataclass(frozen=True)
class Statistics:
    games: int
    finished: int
    rounds: int
    players: list[PlayerStatistics]
    records: list[RecordHeld]
    damaged: list[str]
    """The ids of the games that could not be counted."""

    def about(self, player: PlayerStatistics) -> "Statistics":
        """With no other player, and no other player's records."""
        held = [each for each in self.records if (each.name, each.bot) == (player.name, player.bot)]
        return replace(self, players=[player], records=held)
