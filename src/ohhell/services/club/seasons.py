"""Seasons: named spans of days, each with its standings and in the end its champion."""

import secrets
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Literal

from ohhell.core import fields
from ohhell.core.days import local_day
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.core.refusals import Conflict, NotFound
from ohhell.services.clock import Clock, now
from ohhell.services.history.zones import zone_called
from ohhell.stats.figures import Statistics
from ohhell.stats.standings import RANKINGS, Standing, standings
from ohhell.storage.club.seasons import Season, StoredSeasons
from ohhell.text.message import Counted, Message, listed, sentences
from ohhell.text.words import quoted, suggestion

MOST_SEASONS, MOST_GAMES_NEEDED = 200, 1000
_DEFAULTS = {"zone": "", "least_games": 1, "ranked_by": "win-share", "bots": False}
_KEYS = ("name", "first_day", "last_day", *_DEFAULTS)
_A_SEASON = Message("a_season", "A season")
_NO_SUCH_SEASON = Message("no_such_season", "There is no such season. It may have been deleted.")

Phase = Literal["to_come", "under_way", "over"]


@dataclass(frozen=True)
class SeasonList:
    seasons: list[Season]
    """Latest first."""
    rankings: dict[str, Message]
    """What a season can be `ranked_by`."""


@dataclass(frozen=True)
class SeasonStandings:
    season: Season
    phase: Phase
    games: int
    """The finished ones."""
    standings: list[Standing]
    champions: list[str]
    """Empty until its last day has passed."""
    headline: Message
    terms: Message
    damaged: list[str]


class Seasons:
    def __init__(self, stored: StoredSeasons, clock: Clock) -> None:
        self._stored, self._clock = stored, clock

    def all(self) -> SeasonList:
        return SeasonList(self._stored.read(), RANKINGS)

    def get(self, season_id: str) -> Season:
        if found := next((each for each in self._stored.read() if each.id == season_id), None):
            return found
        raise NotFound(_NO_SUCH_SEASON)

    def called(self, name: str) -> Season:
        seasons = self._stored.read()
        if found := next((each for each in seasons if name_key(each.name) == name_key(name)), None):
            return found
        hint = Message("how_to_make_a_season", "See: ohhell stats --help")
        raise NotFound(
            Message(
                "no_season_called",
                "There is no season called {name}. {hint}",
                name=quoted(name),
                hint=suggestion(name, [each.name for each in seasons]) if seasons else hint,
            )
        )

    def save(self, keys: Mapping[str, object], season_id: str | None = None) -> Season:
        """A new season or, with an id, changes to one."""
        keys = fields.known_keys(keys, _A_SEASON, _KEYS)
        with self._stored.changing() as seasons:
            if season_id is not None and season_id not in seasons:
                raise NotFound(_NO_SUCH_SEASON)
            old = seasons.get(season_id or "")
            season = _checked(
                season_id or secrets.token_hex(8), {**(asdict(old) if old else _DEFAULTS), **keys}
            )
            # A restore can bring in a second of one name, which must not stop either being changed.
            if not old or name_key(old.name) != name_key(season.name):
                for other in seasons.values():
                    if not old and asdict(other) == asdict(season) | {"id": other.id}:
                        return other
                    if name_key(other.name) == name_key(season.name):
                        raise Conflict(
                            Message(
                                "season_name_taken",
                                "There is a season called {name} already.",
                                name=quoted(other.name),
                            )
                        )
            if not old and len(seasons) >= MOST_SEASONS:
                raise Conflict(
                    Message(
                        "too_many_seasons",
                        "There are {most} seasons already. Delete one first.",
                        most=MOST_SEASONS,
                    )
                )
            seasons[season.id] = season
        return season

    def delete(self, season_id: str) -> None:
        """Its games stay."""
        with self._stored.changing() as seasons:
            seasons.pop(season_id, None)

    def standings(self, season: Season, figures: Statistics) -> SeasonStandings:
        today = local_day(now(self._clock), zone_called(season.zone))
        phase: Phase = "under_way"
        if not season.first_day <= today <= season.last_day:
            phase = "to_come" if today < season.first_day else "over"
        table = standings(figures.players, season.ranked_by, season.least_games)
        top = [each.name for each in table if each.place == 1]
        return SeasonStandings(
            season=season,
            phase=phase,
            games=figures.finished,
            standings=table,
            champions=top if phase == "over" else [],
            headline=_headline(phase, top),
            terms=_terms(season),
            damaged=figures.damaged,
        )


def _checked(season_id: str, keys: Mapping[str, object]) -> Season:
    def day(key: str, what: Message) -> str:
        return fields.day(keys.get(key, ""), what).isoformat()

    zone = keys["zone"] and fields.text(keys["zone"], Message("time_zone", "The time zone"), 64)
    season = Season(
        id=season_id,
        name=fields.text(keys.get("name", ""), Message("name_of_season", "The season's name")),
        first_day=day("first_day", Message("first_day_of_season", "The first day")),
        last_day=day("last_day", Message("last_day_of_season", "The last day")),
        zone=str(zone or ""),
        least_games=fields.whole(
            keys["least_games"],
            Message("least_games", "The least number of games"),
            1,
            MOST_GAMES_NEEDED,
        ),
        ranked_by=fields.one_of(keys["ranked_by"], Message("ranking", "The ranking"), RANKINGS),
        bots=fields.flag(keys["bots"], "bots"),
    )
    zone_called(season.zone)
    if season.last_day < season.first_day:
        raise OhHellError(Message("season_backwards", "The last day comes before the first."))
    return season


def _headline(phase: Phase, top: list[str]) -> Message:
    if top and phase == "over":
        return Counted(
            "season_champions",
            "{names} is the champion!",
            "{names} share the title!",
            count=len(top),
            names=listed(top),
        )
    if top:
        return Counted(
            "season_leaders",
            "{names} is in the lead.",
            "{names} share the lead.",
            count=len(top),
            names=listed(top),
        )
    return {
        "to_come": Message("season_to_come", "This season has not begun."),
        "under_way": Message("season_has_no_leader", "Nobody has played enough games yet."),
        "over": Message("season_has_no_champion", "Nobody played enough games to be champion."),
    }[phase]


def _terms(season: Season) -> Message:
    return sentences(
        Counted(
            "season_terms",
            "{ranking} takes the title, with {count} game or more.",
            "{ranking} takes the title, with {count} games or more.",
            count=season.least_games,
            ranking=RANKINGS[season.ranked_by],
        ),
        Message("season_ties_by_wins", "Games won settle a tie.")
        if season.ranked_by == "beaten"
        else Message("season_ties_by_beaten", "Opponents beaten settle a tie."),
        Message("season_with_bots", "Games against bots count.")
        if season.bots
        else Message("season_without_bots", "Games against bots do not count."),
    )
