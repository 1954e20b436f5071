"""All that is counted about one person, or one level of bot."""

from __future__ import annotations

from collections import Counter, defaultdict

from ohhell.stats.bidding import Bidding
from ohhell.stats.figures import (
    HeadToHead,
    PlayerStatistics,
    PointsLost,
    Streaks,
    ratio,
)
from ohhell.stats.ratings import Rating


class Career:
    def __init__(self, name: str, bot: str | None, person: str | None) -> None:
        self.name, self.bot, self.person = name, bot, person
        self.games = self.wins = self.unfinished = 0
        self.wins_now = self.most_wins = self.most_made = 0
        self.rating = Rating()
        self.against: defaultdict[Career, Counter[str]] = defaultdict(Counter)
        self.bidding = Bidding()

    def figures(self, points_lost: list[PointsLost]) -> PlayerStatistics:
        rivals = sorted(self.against.items(), key=lambda pair: (-pair[1].total(), pair[0].name))
        return PlayerStatistics(
            name=self.name,
            bot=self.bot,
            games=self.games,
            wins=self.wins,
            win_share=ratio(self.wins, self.games),
            unfinished=self.unfinished,
            rating=self.rating.value if self.rating.games else None,
            mu=round(self.rating.skill.mu, 3),
            sigma=round(self.rating.skill.sigma, 3),
            rating_history=self.rating.history(),
            bids=self.bidding.in_all(),
            by_cards=self.bidding.by_cards(),
            by_seat=self.bidding.by_turn(),
            dealing=self.bidding.dealing(),
            habit=self.bidding.habit(),
            head_to_head=[
                HeadToHead(rival.name, rival.bot, met["ahead"], met["behind"], met["level"])
                for rival, met in rivals
            ],
            streaks=Streaks(wins=self.most_wins, wins_now=self.wins_now, made=self.most_made),
            points_lost=points_lost,
            person=self.person,
        )
