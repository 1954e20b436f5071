"""One person's own results, and how they are coming on. docs/statistics.md has the definitions."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import mean

from ohhell.bots import LEVELS
from ohhell.core.names import name_key
from ohhell.formats.shapes import RecordJson
from ohhell.stats.feats import FULL_GAME, TITLES, FeatKind, bids_made, feats_in
from ohhell.text.message import Message

LATELY = 5
"""Games."""
WINS_TO_MOVE_UP = 3


@dataclass(frozen=True)
class OwnGame:
    id: str
    against: str | None
    """The level of the strongest bot, or null among people alone."""
    won: bool
    bids: int
    made: int
    lost: float | None
    """The points that errors cost, if the game has been reviewed."""


@dataclass(frozen=True)
class AgainstLevel:
    level: str | None
    games: int
    wins: int


@dataclass(frozen=True)
class Trend:
    """The average over the latest games, and over as many just before them."""

    games: int
    lately: float
    before: float


@dataclass(frozen=True)
class OwnFeat:
    kind: FeatKind
    title: Message
    games: list[str]
    """Empty until it has been done."""


@dataclass(frozen=True)
class Progress:
    games: list[OwnGame]
    """The finished ones, oldest first."""
    against: list[AgainstLevel]
    made: Trend | None
    lost: Trend | None
    feats: list[OwnFeat]
    harder: str | None
    """A level to try, once the last one played is being beaten."""
    namesakes: list[str] = field(default_factory=list)
    """The other people who played under this name, and whose games are left out."""


def progress_of(
    names: Sequence[str], records: Iterable[RecordJson], lost: Mapping[str, Sequence[float]]
) -> Progress:
    """Of whoever goes by the first of `names` that is in a game. `lost` goes by game and player."""
    games, feats = [], defaultdict(list)
    for record in records:
        player = person_called(names, record["players"], record["bots"])
        if player is None or not record["winners"] or not (made := bids_made(record, player)):
            continue
        game_id = record["id"] or ""
        strongest = next((level for level in reversed(LEVELS) if level in record["bots"]), None)
        cost = dict(enumerate(lost.get(game_id, ()))).get(player)
        won = player in record["winners"]
        games.append(OwnGame(game_id, strongest, won, len(made), sum(made), cost))
        for kind in feats_in(record, player):
            feats[kind].append(game_id)
    return Progress(
        games=games,
        against=[
            AgainstLevel(level, len(wins), sum(wins))
            for level in (*LEVELS, None)
            if (wins := [each.won for each in games if each.against == level])
        ],
        made=_trend([each.made / each.bids for each in games]),
        lost=_trend([each.lost for each in games if each.lost is not None]),
        feats=[OwnFeat(kind, TITLES[kind], feats[kind]) for kind in TITLES],
        harder=_harder([each for each in games if each.against and each.bids >= FULL_GAME]),
    )


def person_called(
    names: Sequence[str], players: Sequence[str], bots: Sequence[str | None]
) -> int | None:
    """The player who goes by the first of `names` that any person there does."""
    seated = enumerate(zip(players, bots, strict=True))
    people = {name_key(name): player for player, (name, bot) in seated if not bot}
    return next((people[key] for key in map(name_key, names) if key in people), None)


def _trend(figures: Sequence[float]) -> Trend | None:
    if (games := min(LATELY, len(figures) // 2)) < 2:
        return None
    return Trend(games, mean(figures[-games:]), mean(figures[-2 * games : -games]))


def _harder(games: Sequence[OwnGame]) -> str | None:
    if not games:
        return None
    levels, level = list(LEVELS), games[-1].against
    wins = [each.won for each in games if each.against == level][-LATELY:]
    above = levels[levels.index(level or "") + 1 :]
    return above[0] if above and sum(wins) >= WINS_TO_MOVE_UP else None
