"""What is shown with a review, and in place of one where the hands are not known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired

from typing_extensions import TypedDict

from ohhell.coach.findings import Decision, Review
from ohhell.core.cards import in_hand_order
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.text.message import Message


@dataclass(frozen=True)
class ReviewedBidder:
    name: str
    score: int
    lost: None
    luck: None
    words: Message


@dataclass(frozen=True)
class BiddingReview:
    """Of a game with real cards. It has no decisions, no errors and no luck."""

    players: list[ReviewedBidder]
    decisions: list[Decision]


@dataclass(frozen=True)
class OpenTrick:
    plays: tuple[tuple[int, str], ...]
    winner: int


@dataclass(frozen=True)
class OpenRound:
    """A finished round with every hand face up. Its lists go by seat."""

    cards: int
    dealer: int
    trump: str | None
    turned: str | None
    hands: list[tuple[str, ...]]
    bids: tuple[int | None, ...]
    tricks: list[OpenTrick]
    points: tuple[int, ...]
    players: tuple[int, ...]


class ReviewProgress(TypedDict):
    """`done` of `total` rounds. `rounds` comes with the review of a game that the program dealt."""

    done: int
    total: int
    review: Review | BiddingReview | None
    rounds: NotRequired[list[OpenRound]]


def bidding_review(record: Record) -> BiddingReview:
    from ohhell.stats.habits import bidding_summaries  # An idle server loads no ratings library.

    sheet = record.sheet
    each = zip(sheet.players, sheet.totals, bidding_summaries(record), strict=True)
    players = [ReviewedBidder(name, score, None, None, words) for name, score, words in each]
    return BiddingReview(players, decisions=[])


def with_open_rounds(review: Review, record: Record) -> ReviewProgress:
    lines = zip(record.rounds, record.sheet.lines, strict=True)
    rounds = [_open_round(round_, line.seats) for round_, line in lines]
    return ReviewProgress(done=len(rounds), total=len(rounds), review=review, rounds=rounds)


def _open_round(round_: Round, players: Sequence[int]) -> OpenRound:
    return OpenRound(
        cards=round_.cards,
        dealer=round_.dealer,
        trump=round_.trump,
        turned=round_.turned,
        hands=[in_hand_order(hand, round_.trump) for hand in round_.deal.hands],
        bids=round_.bids,
        tricks=[OpenTrick(trick.plays, trick.winner) for trick in round_.tricks],
        points=round_.points,
        players=tuple(players),
    )
