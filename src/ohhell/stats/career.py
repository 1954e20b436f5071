"""All that is counted about one person, or one level of bot."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass

from ohhell.stats.figures import (
    BiddingHabit,
    BiddingTurnFigures,
    BidFigures,
    DealingFigures,
    HandSizeFigures,
    HeadToHead,
    PlayerStatistics,
    PointsLost,
    Streaks,
)
from ohhell.stats.ratings import Rating


def _ratio(part: float, whole: int) -> float | None:
    return round(part / whole, 4) if whole else None


@dataclass(slots=True)
class Tally:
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
        return rounds, self.made, _ratio(self.made, rounds), _ratio(self.points, rounds)


class Career:
    def __init__(self, name: str, bot: str | None, person: str | None) -> None:
        self.name, self.bot, self.person = name, bot, person
        self.games = self.wins = self.unfinished = 0
        self.wins_now = self.most_wins = self.most_made = 0
        self.rating = Rating()
        self.against: defaultdict[Career, Counter[str]] = defaultdict(Counter)
        self._bids, self._as_dealer, self._otherwise = Tally(), Tally(), Tally()
        self._by_cards: defaultdict[int, Tally] = defaultdict(Tally)
        self._by_seat: defaultdict[int, Tally] = defaultdict(Tally)
        self._overbid = self._underbid = self._excess = 0

    def add_bid(
        self, cards: int, bid: int, took: int, points: int, dealt: bool | None, seat: int | None
    ) -> None:
        """`seat` counts from 1 in bidding order. It and `dealt` are None where unknown."""
        made = bid == took
        self._bids.add(made, points)
        self._by_cards[cards].add(made, points)
        if seat is not None:
            self._by_seat[seat].add(made, points)
        if dealt is not None:
            (self._as_dealer if dealt else self._otherwise).add(made, points)
        self._overbid += bid > took
        self._underbid += bid < took
        self._excess += bid - took

    def figures(self, points_lost: list[PointsLost]) -> PlayerStatistics:
        rivals = sorted(self.against.items(), key=lambda pair: (-pair[1].total(), pair[0].name))
        return PlayerStatistics(
            name=self.name,
            bot=self.bot,
            games=self.games,
            wins=self.wins,
            win_share=_ratio(self.wins, self.games),
            unfinished=self.unfinished,
            rating=self.rating.value if self.rating.games else None,
            mu=round(self.rating.skill.mu, 3),
            sigma=round(self.rating.skill.sigma, 3),
            rating_history=self.rating.history(),
            bids=BidFigures(*self._bids.figures()),
            by_cards=[HandSizeFigures(*t.figures(), n) for n, t in sorted(self._by_cards.items())],
            by_seat=[BiddingTurnFigures(*t.figures(), n) for n, t in sorted(self._by_seat.items())],
            dealing=self._dealing(),
            habit=self._habit(),
            head_to_head=[
                HeadToHead(rival.name, rival.bot, met["ahead"], met["behind"], met["level"])
                for rival, met in rivals
            ],
            streaks=Streaks(wins=self.most_wins, wins_now=self.wins_now, made=self.most_made),
            points_lost=points_lost,
            person=self.person,
        )

    def _dealing(self) -> DealingFigures:
        dealer, other = self._as_dealer, self._otherwise
        cost = None
        if dealer.rounds and other.rounds:
            cost = round(other.points / other.rounds - dealer.points / dealer.rounds, 4)
        return DealingFigures(BidFigures(*dealer.figures()), BidFigures(*other.figures()), cost)

    def _habit(self) -> BiddingHabit:
        over, under = self._overbid, self._underbid
        # A sign test: fair coins would differ by more than two standard deviations 1 time in 20.
        clear = (over - under) ** 2 > 4 * (over + under)
        return BiddingHabit(
            overbid=over,
            underbid=under,
            average_excess=_ratio(self._excess, self._bids.rounds),
            leans=("over" if over > under else "under") if clear else None,
        )
