"""What is shown with a review, and in place of one where the hands are not known."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired

from typing_extensions import TypedDict

from ohhell.coach.findings import Decision, Review
from ohhell.coach.practice.errors import Error, errors_in
from ohhell.coach.practice.themes import Theme
from ohhell.core.cards import in_hand_order
from ohhell.core.play.round import Round
from ohhell.core.record import Record
from ohhell.stats.summaries import bidding_summaries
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


@dataclass(frozen=True)
class SeatAtError:
    seat: int
    bid: int | None
    """As far as the player who erred knew it."""
    taken: int
    played: str | None
    """To this trick."""
    seen: tuple[str, ...]
    """The cards of its hand that the player who erred could see."""
    hand: tuple[str, ...]


@dataclass(frozen=True)
class ErrorView:
    """The table as it stood before the review's decision with this `round` and `step`."""

    round: int
    step: int
    theme: Theme
    trump: str | None
    seats: list[SeatAtError]
    """In the order of the bids, or of this trick."""


class ReviewProgress(TypedDict):
    """`done` of `total` rounds. The other keys come with the review of a game that was dealt here.

    `errors` has the worst first, and `yours` the players whose seats the caller held.
    """

    done: int
    total: int
    review: Review | BiddingReview | None
    rounds: NotRequired[list[OpenRound]]
    errors: NotRequired[list[ErrorView]]
    yours: NotRequired[list[int]]


def bidding_review(record: Record) -> BiddingReview:
    sheet = record.sheet
    each = zip(sheet.players, sheet.totals, bidding_summaries(record), strict=True)
    players = [ReviewedBidder(name, score, None, None, words) for name, score, words in each]
    return BiddingReview(players, decisions=[])


def with_open_rounds(review: Review, record: Record, yours: list[int]) -> ReviewProgress:
    lines = zip(record.rounds, record.sheet.lines, strict=True)
    rounds = [_open_round(round_, line.seats) for round_, line in lines]
    errors = [error_view(each) for each in errors_in(record, review["decisions"])]
    return ReviewProgress(
        done=len(rounds),
        total=len(rounds),
        review=review,
        rounds=rounds,
        errors=errors,
        yours=yours,
    )


def error_view(error: Error) -> ErrorView:
    round_, position = error.before, error.before.position()
    played, order = dict(round_.trick.plays), round_.bidding_order
    if round_.phase == "playing":
        leader = next(iter(played), position.seat)
        order = tuple((leader + step) % round_.players for step in range(round_.players))
    seats = [
        SeatAtError(
            seat=seat,
            bid=position.bids[seat],
            taken=round_.taken[seat],
            played=played.get(seat),
            seen=position.hand if seat == position.seat else position.shown[seat],
            hand=round_.hand(seat),
        )
        for seat in order
    ]
    return ErrorView(error.decision.round, error.decision.step, error.theme, round_.trump, seats)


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
