"""What has been played: at the table, on the pad, or long ago on paper."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from datetime import tzinfo
from typing import Any

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord
from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.core.refusals import NotFound
from ohhell.eventlog.keys import digest
from ohhell.services.clock import now
from ohhell.services.club.census import nobody_called
from ohhell.services.club.narrowing import EVERY_GAME, Narrower, Narrowing, NarrowingChoices
from ohhell.services.club.people import People
from ohhell.services.club.seasons import Seasons, SeasonStandings
from ohhell.services.history.earlier_versions import with_stored_ids
from ohhell.services.history.preview_views import LatestImport
from ohhell.services.history.results import Export, GameInBrief, GameListing, KeptGame, PastGame
from ohhell.services.history.stored_games import StoredGames
from ohhell.stats.figures import PlayerStatistics, Statistics
from ohhell.stats.ledger import Ledger
from ohhell.stats.progress import Progress, person_called, progress_of
from ohhell.storage.archive import Archive
from ohhell.storage.imports import ImportOutcome
from ohhell.storage.kinds import PRACTICE, occasion_of
from ohhell.storage.settings import Settings
from ohhell.storage.stored_record import Damaged
from ohhell.storage.undoing import PastImport
from ohhell.text.message import Message

PAGE = 40
GAMES_OF_PROGRESS, GAMES_OF_PEOPLE = 500, 200
IMPORT_CHOICES = "import_choices"

_NO_SUCH_GAME = Message("not_in_history", "There is no such game in the history.")
_DELETED = Message(
    "game_deleted",
    "That game was deleted. The server's owner can bring it back: "
    "the history keeps it under Deleted games.",
)


class History:
    """With a `token`, a use case sees only the games in which that token had a part."""

    def __init__(
        self,
        archive: Archive,
        settings: Settings,
        people: People,
        seasons: Seasons,
        narrower: Narrower,
    ) -> None:
        self._archive, self._settings = archive, settings
        self._people, self._seasons, self._narrower = people, seasons, narrower

    def add(
        self,
        records: Iterable[Record],
        *,
        name: str = "",
        by_content: Collection[str | None] = (),
        replacing: bool = False,
        save: bool = True,
    ) -> ImportOutcome:
        """Keep all of these or none. Another version of a game stays, unless `replacing`.

        The ids in `by_content` change with their games, so those may be later versions of others.
        """
        records, updates = with_stored_ids(self._archive, list(records), by_content)
        about = PastImport(name[:300].encode(errors="replace").decode(), now())
        return self._archive.add(records, about, replacing=replacing, updates=updates, save=save)

    def latest_import(self) -> LatestImport | None:
        latest = self._archive.latest_import()
        if not latest:
            return None
        return LatestImport(
            latest.id, latest.name, latest.when, len({*latest.shown, *latest.rewritten})
        )

    def undo_import(self, import_id: str) -> None:
        self._archive.undo_import(import_id)

    def import_choices(self) -> dict[str, Any]:
        return dict(self._settings.setting(IMPORT_CHOICES, {}))

    def keep_import_choices(self, memory: dict[str, Any]) -> None:
        self._settings.change_setting(IMPORT_CHOICES, memory)

    def latest_people(self) -> list[str]:
        """The names in the latest games, with all that the owner has said are somebody's."""
        games = StoredGames(self._archive.newest(0, GAMES_OF_PEOPLE, bots=True, digest=None))
        seats = (each for game in games for each in zip(game["players"], game["bots"], strict=True))
        directory = self._people.directory()
        known = [each.first_name for each in directory.identities.people.values()]
        played = [name for name, bot in seats if not bot]
        present = [directory.who(directory.root(each)).name for each in directory.identities.people]
        return list(dict.fromkeys([*present, *played, *known]))

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """A deleted game is only hidden, so that it can be brought back."""
        if not self._archive.set_deleted(game_id, deleted):
            raise NotFound(_NO_SUCH_GAME)

    def record(self, game_id: str, token: str | None = None) -> Record:
        key = token and digest(token)
        stored = self._archive.one(game_id, key)
        if stored is None:
            was_deleted = self._archive.one(game_id, key, deleted=True)
            raise NotFound(_DELETED if was_deleted else _NO_SUCH_GAME)
        if isinstance(stored, Damaged):
            raise InvalidRecord(
                Message(
                    "record_unreadable",
                    "Game {id} is damaged: its record cannot be read.",
                    id=game_id,
                )
            )
        damage = Message("game_damaged", "Game {id} is damaged", id=game_id)
        with fields.reported_as(InvalidRecord, damage):
            return Record.from_dict(stored)

    def game(self, game_id: str, token: str | None = None) -> KeptGame:
        record = self.record(game_id, token)
        players = record.sheet.players
        people = self._people.directory().seated(
            game_id, players, record.bots or [None] * len(players)
        )
        return KeptGame(**vars(PastGame.of(record)), people=people)

    def choices(self, token: str | None = None) -> NarrowingChoices:
        return self._narrower.choices(self._people.directory(), token and digest(token))

    def stored(
        self, *, bots: bool = True, deleted: bool = False, only: Narrowing = EVERY_GAME
    ) -> StoredGames:
        """Every record as it was written, oldest first."""
        if only == EVERY_GAME:
            return StoredGames(self._archive.every(bots=bots, deleted=deleted))
        ids = self._narrower.ids(only, self._people.directory(), bots=bots, deleted=deleted)
        return StoredGames(self._archive.these(ids, deleted=deleted))

    def listing(
        self, *, bots: bool = True, deleted: bool = False, only: Narrowing = EVERY_GAME
    ) -> GameListing:
        """Every game in brief, oldest first."""
        return self._in_brief(self.stored(bots=bots, deleted=deleted, only=only), None)

    def page(
        self,
        skip: int = 0,
        *,
        bots: bool = True,
        token: str | None = None,
        deleted: bool = False,
        only: Narrowing = EVERY_GAME,
    ) -> GameListing:
        """A few games in brief, newest first."""
        key = token and digest(token)
        if only == EVERY_GAME:
            found = self._archive.newest(skip, PAGE, bots=bots, digest=key, deleted=deleted)
            has_more = len(found) == PAGE
        else:
            directory = self._people.directory()
            ids = self._narrower.ids(only, directory, bots=bots, digest=key, deleted=deleted)
            left = ids[: max(0, len(ids) - skip)]
            found = list(self._archive.these(left[-PAGE:], deleted=deleted))[::-1]
            has_more = len(left) > PAGE
        return self._in_brief(StoredGames(found), skip + PAGE if has_more else None)

    def _in_brief(self, games: StoredGames, next_page: int | None) -> GameListing:
        directory = self._people.directory()
        briefs = [GameInBrief.of(directory.as_known(game)[0]) for game in games]
        kinds = self._archive.kinds([each.id for each in briefs])
        briefs = [replace(each, occasion=occasion_of(kinds[each.id])) for each in briefs]
        return GameListing(briefs, games.damaged, next_page)

    def export(self, file_type: str, *, bots: bool = True, zone: tzinfo | None = None) -> Export:
        """A file of every game."""
        from ohhell.sheets import write_games

        games = self.stored(bots=bots)
        return Export(write_games(games.replayed(), file_type, zone=zone), games.damaged)

    def export_game(
        self,
        game_id: str,
        file_type: str,
        *,
        token: str | None = None,
        zone: tzinfo | None = None,
        paper: str = "a4",
    ) -> bytes:
        record = self.record(game_id, token)
        if file_type == "pdf":
            from ohhell.reports.prints.score_sheet import finished_sheet_pdf

            return finished_sheet_pdf(record, paper=paper, zone=zone)
        from ohhell.sheets import write_games

        return write_games([record], file_type, single=True, zone=zone)

    def damaged(self) -> list[str]:
        """The ids of all that an export would lack."""
        games = self.stored()
        for _ in games.replayed():
            pass
        return games.damaged

    def statistics(self, *, bots: bool = True, only: Narrowing = EVERY_GAME) -> Statistics:
        """Practice is on cards that were seen before, so it counts only if it is asked for."""
        left_out = () if only.kind == PRACTICE else self._archive.practice()
        games, ledger, lost = self.stored(bots=bots, only=only), Ledger(), self._points_lost(None)
        for game, people in map(self._people.directory().as_known, games):
            if game["id"] not in left_out:
                ledger.add(game, lost.get(game["id"] or "", ()), people)
        return ledger.figures(games.damaged)

    def standings(self, season_id: str) -> SeasonStandings:
        season = self._seasons.get(season_id)
        figures = self.statistics(bots=season.bots, only=Narrowing(season=season_id))
        return self._seasons.standings(season, figures)

    def progress(self, names: Sequence[str], token: str | None = None) -> Progress:
        key, directory = token and digest(token), self._people.directory()
        latest = self._archive.newest(0, GAMES_OF_PROGRESS, bots=True, digest=key)
        practice = self._archive.practice()
        own = [directory.taken_for(name).name for name in names]
        games, namesakes = [], {}
        for game in (each for each in StoredGames(reversed(latest)) if each["id"] not in practice):
            games.append(known := directory.as_known(game)[0])
            if (player := person_called(names[:1], game["players"], game["bots"])) is not None:
                namesakes[name_key(known["players"][player])] = known["players"][player]
        others = namesakes.keys() - set(map(name_key, [*own, names[0]]))
        found = progress_of(own, games, self._points_lost(key))
        return replace(found, namesakes=sorted(namesakes[each] for each in others))

    def _points_lost(self, key: str | None) -> dict[str, list[float]]:
        """By reviewed game, and then by player."""
        reviewed = self._archive.reviewed(bots=True, digest=key)
        return {game_id: [each["lost"] for each in players] for game_id, players in reviewed}

    def player_called(self, name: str, figures: Statistics) -> PlayerStatistics:
        """However the name is typed, and whatever it has been merged into."""
        # People come last, so that they win a name that a bot also has.
        players = sorted(figures.players, key=lambda each: not each.bot)
        known, wanted = {name_key(each.name): each for each in players}, name_key(name)
        now_called = self._people.directory().taken_for(name).name
        if found := known.get(wanted) or known.get(name_key(now_called)):
            return found
        raise nobody_called(name, [each.name for each in known.values()])
