"""A season's table. docs/statistics.md says how it is ordered."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ohhell.stats.figures import PlayerStatistics
from ohhell.text.message import Message

RANKINGS = {
    "win-share": Message("ranked_by_win_share", "The best share of games won"),
    "wins": Message("ranked_by_wins", "The most wins"),
    "beaten": Message("ranked_by_beaten", "The best share of opponents beaten"),
}


@dataclass(frozen=True)
class Standing:
    place: int | None
    """Equals share one. Null for someone with too few games."""
    person: str | None
    name: str
    games: int
    wins: int
    win_share: float
    beaten: float
    """The share of their opponents that they finished ahead of. A level finish is a half."""
    games_needed: int


def standings(
    players: Iterable[PlayerStatistics], ranked_by: str, least_games: int
) -> list[Standing]:
    """Of the people who have finished a game. Those with too few come last."""

    def merit(player: PlayerStatistics) -> tuple[bool, Fraction, Fraction]:
        # Fractions, since a title must not hang on rounding.
        share, beaten = Fraction(player.wins, player.games), _beaten(player)
        first, second = {
            "win-share": (share, beaten),
            "wins": (Fraction(player.wins), beaten),
            "beaten": (beaten, share),
        }[ranked_by]
        return player.games >= least_games, first, second

    people = [(merit(each), each) for each in players if each.games and not each.bot]
    people.sort(key=lambda pair: pair[1].name)
    people.sort(key=lambda pair: pair[0], reverse=True)
    places: dict[object, int] = {}
    return [
        Standing(
            place=places.setdefault(figures, at) if each.games >= least_games else None,
            person=each.person,
            name=each.name,
            games=each.games,
            wins=each.wins,
            win_share=each.win_share or 0.0,
            beaten=round(float(_beaten(each)), 4),
            games_needed=max(0, least_games - each.games),
        )
        for at, (figures, each) in enumerate(people, 1)
    ]


def _beaten(player: PlayerStatistics) -> Fraction:
    halves = sum(2 * each.ahead + each.level for each in player.head_to_head)
    met = sum(each.ahead + each.behind + each.level for each in player.head_to_head)
    return Fraction(halves, 2 * met or 1)
