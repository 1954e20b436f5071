"""One pass over the games, which keeps counts and never a game."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import permutations, zip_longest

from ohhell.core.names import name_key
from ohhell.formats.shapes import RecordJson
from ohhell.stats.bidding import results_in
from ohhell.stats.career import Career
from ohhell.stats.figures import PointsLost, RecordHeld, RecordKind, Statistics
from ohhell.stats.ratings import rate
from ohhell.text.message import Message

CareerKey = tuple[str, str | None]

_TITLES: dict[RecordKind, Message] = {
    "highest_score": Message("highest_score", "Highest score"),
    "lowest_score": Message("lowest_score", "Lowest score"),
    "biggest_win": Message("biggest_win", "Biggest winning lead"),
    "biggest_comeback": Message("biggest_comeback", "Most points behind, and still won"),
    "best_round": Message("best_round", "Most points in one round"),
    "biggest_bid": Message("biggest_bid", "Biggest bid made"),
    "made_streak": Message("made_streak", "Most bids made in a row"),
    "win_streak": Message("win_streak", "Most wins in a row"),
}


def _career_key(name: str, bot: str | None, person: str | None) -> CareerKey:
    """A person goes by their id or else their name, and a bot by its level."""
    return "" if bot else person or name_key(name), bot


class Ledger:
    """Games come oldest first, and none is checked."""

    def __init__(self, games: Iterable[RecordJson] = ()) -> None:
        self._games = self._finished = self._rounds = 0
        self._careers: dict[CareerKey, Career] = {}
        self._lost: defaultdict[CareerKey, list[PointsLost]] = defaultdict(list)
        self._records: dict[RecordKind, RecordHeld] = {}
        for game in games:
            self.add(game)

    def add(
        self, game: RecordJson, lost: Sequence[float] = (), people: Sequence[str | None] = ()
    ) -> None:
        """By player: what their errors cost, if the game has been reviewed, and their ids."""
        self._games += 1
        who = list(zip_longest(game["players"], game["bots"], people))
        for points, each in zip(lost, who, strict=False):
            self._lost[_career_key(*each)].append(PointsLost(game["id"], points))
        ended_unscored = game["finished"] and not game["winners"]
        if ended_unscored or not game["rounds"]:
            return
        self._rounds += len(game["rounds"])
        sat = Counter(player for round_ in game["rounds"] for player in round_["seats"])
        careers = {
            player: self._career(*who[player]) for player in sorted({*sat, *game["winners"]})
        }
        self._add_rounds(game, careers)
        if not game["finished"]:
            for career in careers.values():
                career.unfinished += 1
            return
        self._finished += 1
        self._add_wins(game, careers)
        # The total of someone who missed most of the game says little about their skill.
        rivals = {
            player: career
            for player, career in careers.items()
            if 2 * sat[player] >= len(game["rounds"]) or player in game["winners"]
        }
        self._add_places(game, rivals)
        self._add_totals(game, rivals)

    def figures(self, damaged: Iterable[str] = ()) -> Statistics:
        players = [career.figures(self._lost[key]) for key, career in self._careers.items()]
        players.sort(key=lambda each: (each.rating is None, -(each.rating or 0), each.name))
        return Statistics(
            games=self._games,
            finished=self._finished,
            rounds=self._rounds,
            players=players,
            records=[self._records[kind] for kind in _TITLES if kind in self._records],
            damaged=list(damaged),
        )

    def _career(self, name: str, bot: str | None, person: str | None) -> Career:
        key = _career_key(name, bot, person)
        if key not in self._careers:
            self._careers[key] = Career(_bots_name(bot) if bot else name, bot, person)
        return self._careers[key]

    def _add_rounds(self, game: RecordJson, careers: Mapping[int, Career]) -> None:
        runs = dict.fromkeys(careers, 0)
        for player, points, bid in results_in(game):
            career = careers[player]
            if points is not None:
                self._claim("best_round", points, career, game)
            if bid:
                career.bidding.add(bid)
            if bid and bid.bid == bid.took:
                runs[player] += 1
                career.most_made = max(career.most_made, runs[player])
                self._claim("made_streak", runs[player], career, game)
                self._claim("biggest_bid", bid.bid, career, game)
            else:
                runs[player] = 0

    def _add_wins(self, game: RecordJson, careers: Mapping[int, Career]) -> None:
        winners = [careers[player] for player in game["winners"]]
        for career in careers.values():
            career.games += 1
        for career in dict.fromkeys(careers.values()):
            career.wins += winners.count(career)
            career.wins_now = career.wins_now + 1 if career in winners else 0
            career.most_wins = max(career.most_wins, career.wins_now)
            self._claim("win_streak", career.wins_now, career, game)

    def _add_places(self, game: RecordJson, rivals: Mapping[int, Career]) -> None:
        # A tie that the rules settle puts the winner ahead of a level total.
        results = [(player in game["winners"], game["scores"][player]) for player in rivals]
        places = [sum(other > result for other in results) for result in results]
        careers = list(rivals.values())
        rate(self._finished, [career.rating for career in careers], places)
        for (career, mine), (rival, theirs) in permutations(zip(careers, places, strict=True), 2):
            if career is not rival:
                result = "ahead" if mine < theirs else "behind" if mine > theirs else "level"
                career.against[rival][result] += 1

    def _add_totals(self, game: RecordJson, rivals: Mapping[int, Career]) -> None:
        scores = game["scores"]
        for player, career in rivals.items():
            self._claim("highest_score", scores[player], career, game)
            # Any total is low if the game, or the player, stopped short.
            if not game["ended_early"] and all(player in r["seats"] for r in game["rounds"]):
                self._claim("lowest_score", scores[player], career, game)
        for winner in game["winners"]:
            out = (winner, *game.get("withdrawn", ()))
            others = (score for player, score in enumerate(scores) if player not in out)
            lead = scores[winner] - max(others, default=scores[winner])
            self._claim("biggest_win", lead, rivals[winner], game)
            self._claim("biggest_comeback", _most_behind(game, winner), rivals[winner], game)

    def _claim(self, kind: RecordKind, value: int, career: Career, game: RecordJson) -> None:
        """A record stays with whoever set it first."""
        if held := self._records.get(kind):
            beaten = value < held.value if kind == "lowest_score" else value > held.value
        else:
            beaten = value > 0 or kind in ("highest_score", "lowest_score")
        if beaten:
            self._records[kind] = RecordHeld(
                kind, _TITLES[kind], value, career.name, career.bot, game["id"], game.get("date")
            )


def _most_behind(game: RecordJson, player: int) -> int:
    gaps = [
        max(round_["starting_totals"]) - round_["starting_totals"][round_["seats"].index(player)]
        for round_ in game["rounds"]
        if player in round_["seats"]
    ]
    return max(gaps, default=0)


def _bots_name(level: str) -> str:
    names = {
        "random": Message("random_bot", "random bot"),
        "novice": Message("novice_bot", "novice bot"),
        "steady": Message("steady_bot", "steady bot"),
        "expert": Message("expert_bot", "expert bot"),
        "master": Message("master_bot", "master bot"),
    }
    return str(names.get(level, f"{level} bot"))
