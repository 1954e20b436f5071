"""A round as one seat sees it, or an onlooker."""

from collections.abc import Sequence
from dataclasses import dataclass

from ohhell.core.copying import changed
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import Phase
from ohhell.core.play.trick import Trick
from ohhell.table.company.moods import Mood, moods

Plays = Sequence[tuple[int, str]]
"""Each is a seat and its card."""


@dataclass(frozen=True)
class LastTrick:
    plays: Plays
    winner: int
    cancelled: Sequence[int]


@dataclass(frozen=True, kw_only=True)
class RoundView:
    """Its lists go by seat."""

    number: int
    players: Sequence[int]
    """The place on the score sheet of whoever has each seat."""
    cards: int
    phase: Phase
    seat: int | None
    dealer: int
    leader: int | None
    trump: str | None
    turned: str | None
    hand: Sequence[str]
    forehead: bool
    blind: bool
    multiplier: int
    shown: Sequence[Sequence[str]]
    bids: Sequence[int | None]
    has_bid: Sequence[bool]
    taken: Sequence[int]
    busted: Sequence[bool]
    moods: Sequence[Mood]
    waiting_for: Sequence[int]
    trick: Plays
    winning: int | None
    cancelled: Sequence[int]
    """The seats whose twins have dropped out of the trick."""
    last_trick: LastTrick | None
    points: Sequence[int] | None


def onlookers_view(round_: Round, number: int, players: Sequence[int]) -> RoundView:
    phase, trick = round_.phase, round_.trick
    last = round_.tricks[-1] if round_.tricks else None
    leader_known = None not in round_.bids or round_.rules.first_lead != "highest-bidder"
    return RoundView(
        number=number,
        players=players,
        cards=round_.cards,
        phase=phase,
        seat=None,
        dealer=round_.dealer,
        leader=round_.first_leader if leader_known else None,
        trump=round_.trump,
        turned=round_.face_up,
        hand=(),
        forehead=round_.on_forehead,
        blind=round_.is_blind,
        multiplier=round_.multiplier,
        shown=round_.shown_to(None),
        bids=round_.bids_seen_by(None),
        has_bid=[bid is not None for bid in round_.bids],
        taken=round_.taken,
        busted=[round_.busted(each) for each in range(round_.players)],
        moods=moods(round_),
        waiting_for=round_.waiting_for,
        trick=trick.plays,
        winning=trick.winner if trick.plays else None,
        cancelled=_cancelled(trick),
        last_trick=LastTrick(last.plays, last.winner, _cancelled(last)) if last else None,
        points=round_.points if phase == "over" else None,
    )


def _cancelled(trick: Trick) -> list[int]:
    return [seat for seat, _ in trick.cancelled]


def seats_view(public: RoundView, round_: Round, seat: int) -> RoundView:
    return changed(
        public,
        seat=seat,
        hand=round_.hand_seen_by(seat),
        shown=round_.shown_to(seat),
        bids=round_.bids_seen_by(seat),
    )
