"""What has been played: at the table, on the pad, or long ago on paper."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import tzinfo
from typing import Any, NamedTuple

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord
from ohhell.core.names import checked_names, name_key
from ohhell.core.record import Record
from ohhell.core.refusals import NotFound
from ohhell.eventlog.keys import digest
from ohhell.services.clock import now
from ohhell.services.history.spellings import Spellings
from ohhell.storage.archive import Archive, Damaged
from ohhell.storage.imports import Imported
from ohhell.storage.settings import Settings
from ohhell.storage.stored_record import Written

PAGE = 40
SPELLINGS = "spellings"


class Listing(NamedTuple):
    games: list[Written]
    damaged: list[str]
    next: int | None


def names_in(records: Iterable[Record]) -> dict[str, str]:
    """Each person's key, and their name as it is first written."""
    names: dict[str, str] = {}
    for record in records:
        for name in record.sheet.players:
            names.setdefault(name_key(name), name)
    return names


def renamed(record: Record, names: Mapping[str, str]) -> Record:
    by_key = {name_key(old): new for old, new in names.items()}
    players = checked_names(
        names.get(name, by_key.get(name_key(name), name)) for name in record.sheet.players
    )
    if players == record.sheet.players:
        return record
    return replace(record, sheet=replace(record.sheet, players=players))


class History:
    """A damaged game never stops the rest: it is passed over, and its id is given in `damaged`."""

    def __init__(self, archive: Archive, settings: Settings) -> None:
        self._archive = archive
        self._settings = settings

    def add(
        self, records: Iterable[Record], *, replacing: bool = False, save: bool = True
    ) -> Imported:
        """Keep all of these or none. Another version of a game stays, unless `replacing`."""
        return self._archive.add(records, now(), replacing=replacing, save=save)

    def written(
        self, *, bots: bool = True, deleted: bool = False, damaged: list[str] | None = None
    ) -> Iterator[Written]:
        """Every record as JSON, oldest first."""
        stored = self._archive.every(bots=bots, deleted=deleted)
        return _sound(stored, [] if damaged is None else damaged)

    def record(self, game_id: str, token: str | None = None) -> Record:
        """With a token, only a game in which it had a part."""
        key = token and digest(token)
        written = self._archive.one(game_id, key)
        if written is None and self._archive.one(game_id, key, deleted=True):
            raise NotFound(
                "That game was deleted. The server's owner can bring it back: "
                "the history keeps it under Deleted games."
            )
        if written is None:
            raise NotFound("There is no such game in the history.")
        with fields.reported_as(InvalidRecord, f"Game {game_id} is damaged"):
            if isinstance(written, Damaged):
                raise InvalidRecord("its record cannot be read.")
            return Record.from_dict(written)

    def page(
        self, skip: int = 0, *, bots: bool = True, token: str | None = None, deleted: bool = False
    ) -> Listing:
        """A few games in brief, newest first. With a token, only those in which it had a part."""
        stored = self._archive.newest(
            skip, PAGE, bots=bots, digest=token and digest(token), deleted=deleted
        )
        damaged: list[str] = []
        games = [
            {key: game.get(key) for key in ("id", "date", "scores", "winners", "finished")}
            | {"players": game["players"], "rounds": len(game["rounds"])}
            | {"withdrawn": game.get("withdrawn", [])}
            for game in self.respelt(_sound(stored, damaged))
        ]
        return Listing(games, damaged, skip + PAGE if len(stored) == PAGE else None)

    def export(
        self, file_type: str, *, bots: bool = True, zone: tzinfo | None = None
    ) -> tuple[bytes, list[str]]:
        """A file of every game, and the ids of the damaged ones that it lacks."""
        from ohhell.sheets import write_games

        damaged: list[str] = []
        return write_games(self._replayed(bots, damaged), file_type, zone=zone), damaged

    def damaged(self) -> list[str]:
        """All that an export would lack. It takes a replay to find some of them."""
        damaged: list[str] = []
        for _ in self._replayed(True, damaged):
            pass
        return damaged

    def _replayed(self, bots: bool, damaged: list[str]) -> Iterator[Record]:
        for written in self.written(bots=bots, damaged=damaged):
            try:
                yield Record.from_dict(written)
            except InvalidRecord:
                damaged.append(written["id"])

    def statistics(self, *, bots: bool = True) -> dict[str, Any]:
        # An idle server does without the ratings library.
        from ohhell.stats.ledger import career_key, statistics

        reviewed = dict(self._archive.reviewed(bots=bots, digest=None))
        damaged: list[str] = []
        lost = defaultdict(list)

        def games() -> Iterator[Written]:
            for game in self.respelt(self.written(bots=bots, damaged=damaged)):
                careers = map(career_key, game["players"], game["bots"])
                for career, review in zip(careers, reviewed.get(game["id"], ()), strict=False):
                    lost[career].append({"game": game["id"], "lost": review["lost"]})
                yield game

        figures = statistics(games())
        for player in figures["players"]:
            player["points_lost"] = lost[career_key(player["name"], player["bot"])]
        return figures | {"damaged": damaged}

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """A deleted game is only hidden, so that it can be brought back."""
        if not self._archive.set_deleted(game_id, deleted):
            raise NotFound("There is no such game in the history.")

    def spellings(self) -> Spellings:
        return Spellings(self._settings.setting(SPELLINGS, {}))

    def respelt(self, games: Iterable[Written]) -> Iterator[Written]:
        """These games with each merged spelling replaced."""
        spellings = self.spellings()
        for game in games:
            yield game | {"players": spellings.at_one_table(game["players"], game["bots"])}

    def merge(self, spelling: str, name: str | None) -> None:
        """Count `spelling` as `name`, or with None, as itself again. No record changes."""
        spellings = self.spellings()
        if name is None:
            spellings.part(spelling)
        else:
            spellings.merge(spelling, name)
        self._settings.change_setting(SPELLINGS, spellings.as_merged())


def _sound(stored: Iterable[Written | Damaged], damaged: list[str]) -> Iterator[Written]:
    for game in stored:
        if isinstance(game, Damaged):
            damaged.append(game.id)
        else:
            yield game
