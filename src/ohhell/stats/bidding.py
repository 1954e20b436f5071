"""How one player's bids have turned out."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ohhell.core.rules import Rules
from ohhell.formats.shapes import RecordJson
from ohhell.stats.figures import (
    BiddingHabit,
    BiddingTurnFigures,
    BidFigures,
    DealingFigures,
    HandSizeFigures,
    ratio,
)


class Bid(NamedTuple):
    cards: int
    bid: int
    took: int
    points: int
    dealt: bool | None
    turn: int | None
    """From 1, in bidding order. It and `dealt` are None where unknown."""


def results_in(game: RecordJson) -> Iterator[tuple[int, int | None, Bid | None]]:
    """For each seat in each round: its player, its points and its bid, as far as they are known."""
    for round_ in game["rounds"]:
        dealer, players = round_["dealer"], round_["seats"]
        turns = _turns(game["rules"]["bidding"], len(players), dealer)
        cells = zip(players, round_["bids"], round_["tricks"], round_["points"], strict=True)
        for seat, (player, bid, took, points) in enumerate(cells):
            if bid is None or took is None or points is None:
                yield player, points, None
            else:
                dealt = None if dealer is None else seat == dealer
                yield player, points, Bid(round_["cards"], bid, took, points, dealt, turns[seat])


@cache
def _turns(bidding: str, players: int, dealer: int | None) -> tuple[int | None, ...]:
    """When each seat bids, counting from 1."""
    if dealer is None or bidding == "at-once":
        return (None,) * players
    order = Rules(bidding=bidding).bidding_order(players, dealer)
    return tuple(order.index(seat) + 1 for seat in range(players))


@dataclass(slots=True)
class _Tally:
    rounds: int = 0
    made: int = 0
    points: int = 0

    def add(self, made: bool, points: int) -> None:
        self.rounds += 1
        self.made += made
        self.points += points

    def figures(self) -> tuple[int, int, float | None, float | None]:
        """The fields of `BidFigures`."""
        rounds = self.rounds
        return rounds, self.made, ratio(self.made, rounds), ratio(self.points, rounds)


class Bidding:
    def __init__(self) -> None:
        self._bids, self._as_dealer, self._otherwise = _Tally(), _Tally(), _Tally()
        self._by_cards: defaultdict[int, _Tally] = defaultdict(_Tally)
        self._by_turn: defaultdict[int, _Tally] = defaultdict(_Tally)
        self._overbid = self._underbid = self._excess = 0

    def add(self, result: Bid) -> None:
        cards, bid, took, points, dealt, turn = result
        made = bid == took
        self._bids.add(made, points)
        self._by_cards[cards].add(made, points)
        if turn is not None:
            self._by_turn[turn].add(made, points)
        if dealt is not None:
            (self._as_dealer if dealt else self._otherwise).add(made, points)
        self._overbid += bid > took
        self._underbid += bid < took
        self._excess += bid - took

    def in_all(self) -> BidFigures:
        return BidFigures(*self._bids.figures())

    def by_cards(self) -> list[HandSizeFigures]:
        return [HandSizeFigures(*each.figures(), n) for n, each in sorted(self._by_cards.items())]

    def by_turn(self) -> list[BiddingTurnFigures]:
        return [BiddingTurnFigures(*each.figures(), n) for n, each in sorted(self._by_turn.items())]

    def dealing(self) -> DealingFigures:
        dealer, other = self._as_dealer, self._otherwise
        cost = None
        if dealer.rounds and other.rounds:
            cost = round(other.points / other.rounds - dealer.points / dealer.rounds, 4)
        return DealingFigures(BidFigures(*dealer.figures()), BidFigures(*other.figures()), cost)

    def habit(self) -> BiddingHabit:
        over, under = self._overbid, self._underbid
        # A sign test: fair coins would differ by more than two standard deviations 1 time in 20.
        clear = (over - under) ** 2 > 4 * (over + under)
        return BiddingHabit(
            overbid=over,
            underbid=under,
            average_excess=ratio(self._excess, self._bids.rounds),
            leans=("over" if over > under else "under") if clear else None,
        )
