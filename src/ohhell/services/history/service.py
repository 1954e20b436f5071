"""What has been played: at the table, on the pad, or long ago on paper."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import tzinfo
from difflib import get_close_matches
from typing import Any

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord
from ohhell.core.names import name_key
from ohhell.core.record import Record
from ohhell.core.refusals import NotFound
from ohhell.eventlog.keys import digest
from ohhell.formats.records import record_json
from ohhell.formats.shapes import RecordJson
from ohhell.services.clock import now
from ohhell.services.history.earlier_versions import Outline, earlier_versions
from ohhell.services.history.preview_views import LatestImport
from ohhell.services.history.results import Export, GameInBrief, GameListing, PastGame
from ohhell.services.history.spellings import Spellings
from ohhell.services.history.stored_games import StoredGames
from ohhell.stats.figures import PlayerStatistics, Statistics
from ohhell.stats.ledger import Ledger
from ohhell.stats.progress import Progress, progress_of
from ohhell.storage.archive import Archive, Damaged
from ohhell.storage.imports import ImportOutcome
from ohhell.storage.settings import Settings
from ohhell.storage.undoing import PastImport
from ohhell.text.message import Message
from ohhell.text.words import quoted

PAGE = 40
GAMES_OF_PROGRESS, GAMES_OF_PEOPLE = 500, 200
SPELLINGS, IMPORT_CHOICES = "spellings", "import_choices"

_NO_SUCH_GAME = Message("not_in_history", "There is no such game in the history.")
_DELETED = Message(
    "game_deleted",
    "That game was deleted. The server's owner can bring it back: "
    "the history keeps it under Deleted games.",
)


class History:
    """With a `token`, a use case sees only the games in which that token had a part."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._archive = archive
        self._settings = settings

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
        records, updates = self._with_stored_ids(list(records), by_content)
        about = PastImport(name[:300].encode(errors="replace").decode(), now())
        return self._archive.add(records, about, replacing=replacing, updates=updates, save=save)

    def _with_stored_ids(
        self, records: list[Record], by_content: Collection[str | None]
    ) -> tuple[list[Record], set[str]]:
        """With the ids of the stored games that these have carried further, or corrected."""
        ids = {record.id or "": record for record in records}
        unknown = self._archive.unknown([each for each in ids if each in by_content])
        days = {date[:10] for each in unknown if (date := ids[each].date)}
        stored = StoredGames(self._archive.on_days(days) if unknown else ())
        pairs = earlier_versions(
            (Outline.of(record_json(record)) for each, record in ids.items() if each in unknown),
            (Outline.of(game) for game in stored if game["id"] not in ids),
        )
        stored_ids, updates = {}, set()
        for game, earlier in pairs:
            stored_ids[game.id] = earlier.id
            if game.supersedes(earlier):
                updates.add(earlier.id)
        return [
            replace(record, id=stored_ids[record.id]) if record.id in stored_ids else record
            for record in records
        ], updates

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
        """The names in the latest games, with those that are merged into them."""
        games = StoredGames(self._archive.newest(0, GAMES_OF_PEOPLE, bots=True, digest=None))
        seats = (each for game in games for each in zip(game["players"], game["bots"], strict=True))
        spellings = self.spellings().resolved()
        return list(
            dict.fromkeys([*spellings.values(), *(n for n, bot in seats if not bot), *spellings])
        )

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

    def game(self, game_id: str, token: str | None = None) -> PastGame:
        return PastGame.of(self.record(game_id, token))

    def stored(self, *, bots: bool = True, deleted: bool = False) -> StoredGames:
        """Every record as it was written, oldest first."""
        return StoredGames(self._archive.every(bots=bots, deleted=deleted))

    def listing(self, *, bots: bool = True, deleted: bool = False) -> GameListing:
        """Every game in brief, oldest first."""
        return self._in_brief(self.stored(bots=bots, deleted=deleted), None)

    def page(
        self, skip: int = 0, *, bots: bool = True, token: str | None = None, deleted: bool = False
    ) -> GameListing:
        """A few games in brief, newest first."""
        found = self._archive.newest(
            skip, PAGE, bots=bots, digest=token and digest(token), deleted=deleted
        )
        return self._in_brief(StoredGames(found), skip + PAGE if len(found) == PAGE else None)

    def _in_brief(self, games: StoredGames, next_page: int | None) -> GameListing:
        briefs = [GameInBrief.of(game) for game in self._respelt(games)]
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

    def statistics(self, *, bots: bool = True) -> Statistics:
        reviewed = dict(self._archive.reviewed(bots=bots, digest=None))
        games, ledger = self.stored(bots=bots), Ledger()
        for game in self._respelt(games):
            ledger.add(game, [player["lost"] for player in reviewed.get(game["id"] or "", ())])
        return ledger.figures(games.damaged)

    def progress(self, names: Sequence[str], token: str | None = None) -> Progress:
        key, spellings = token and digest(token), self.spellings()
        latest = self._archive.newest(0, GAMES_OF_PROGRESS, bots=True, digest=key)
        reviewed = self._archive.reviewed(bots=True, digest=key)
        lost = {game_id: [each["lost"] for each in players] for game_id, players in reviewed}
        games = self._respelt(StoredGames(reversed(latest)))
        return progress_of([spellings.name_for(name) for name in names], games, lost)

    def player_called(self, name: str, figures: Statistics) -> PlayerStatistics:
        """However the name is typed, and whatever it has been merged into."""
        # People come last, so that they win a name that a bot also has.
        players = sorted(figures.players, key=lambda each: not each.bot)
        known, wanted = {name_key(each.name): each for each in players}, name_key(name)
        if found := known.get(wanted) or known.get(name_key(self.spellings().name_for(name))):
            return found
        hint = Message("see_statistics", "See: ohhell stats")
        if nearest := get_close_matches(wanted[:100], known, n=1):
            hint = Message(
                "did_you_mean", "Did you mean {word}?", word=repr(known[nearest[0]].name)
            )
        raise NotFound(
            Message(
                "no_such_player_in_history",
                "Nobody called {name} is in these games. {hint}",
                name=quoted(name),
                hint=hint,
            )
        )

    def has_player(self, name: str) -> bool:
        key = name_key(name)
        return any(name_key(each) == key for game in self.stored() for each in game["players"])

    def spellings(self) -> Spellings:
        return Spellings(self._settings.setting(SPELLINGS, {}))

    def merge(self, spelling: str, name: str | None) -> None:
        """Count `spelling` as `name`, or with None, as itself again. No record changes."""
        spellings = self.spellings()
        if name is None:
            spellings.part(spelling)
        else:
            spellings.merge(spelling, name)
        self._settings.change_setting(SPELLINGS, spellings.as_merged())

    def _respelt(self, games: Iterable[RecordJson]) -> Iterator[RecordJson]:
        spellings = self.spellings()
        for game in games:
            yield game | {"players": spellings.at_one_table(game["players"], game["bots"])}
