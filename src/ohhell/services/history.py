"""What has been played: at the table, on the pad, or long ago on paper."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from ohhell.core import fields
from ohhell.core.names import checked_names
from ohhell.core.record import Record
from ohhell.services.access import digest
from ohhell.services.journal import now
from ohhell.services.refusals import Conflict, NotFound
from ohhell.storage.archive import Archive, Written
from ohhell.storage.household import Household

PAGE = 40
SPELLINGS = "spellings"
MOST_SPELLINGS = 2000


def renamed(record: Record, names: Mapping[str, str]) -> Record:
    players = checked_names(names.get(name, name) for name in record.sheet.players)
    if players == record.sheet.players:
        return record
    return replace(record, sheet=replace(record.sheet, players=players))


class History:
    def __init__(self, archive: Archive, household: Household) -> None:
        self._archive = archive
        self._household = household

    def add(self, records: Iterable[Record]) -> int:
        """Keep all of these or none, and count those that were not there already."""
        return self._archive.add(records, now())

    def known(self, records: Iterable[Record]) -> set[str]:
        return self._archive.known([record.id or "" for record in records])

    def written(self, *, bots: bool = True) -> Iterator[Written]:
        """Every record as JSON, oldest first."""
        return self._archive.every(bots=bots)

    def record(self, game_id: str, token: str | None = None) -> Record:
        """With a token, only a game in which it had a part."""
        written = self._archive.one(game_id, token and digest(token))
        if written is None:
            raise NotFound("There is no such game in the history.")
        return Record.from_dict(written)

    def page(self, skip: int = 0, *, bots: bool = True, token: str | None = None) -> list[Written]:
        """A few games in brief, newest first. With a token, only those in which it had a part."""
        spellings = self.spellings()
        return [
            {key: game.get(key) for key in ("id", "date", "scores", "winners", "finished")}
            | {"players": _respelt(game, spellings)["players"], "rounds": len(game["rounds"])}
            for game in self._archive.newest(skip, PAGE, bots=bots, digest=token and digest(token))
        ]

    def statistics(self, *, bots: bool = True) -> dict[str, Any]:
        from ohhell.stats import statistics  # An idle server does without the ratings library.

        spellings = self.spellings()
        figures = statistics(_respelt(game, spellings) for game in self.written(bots=bots))
        lost = defaultdict(list)
        for game_id, players in self._archive.reviewed(bots=bots, digest=None):
            for each in players:
                name = spellings.get(each["name"]) or each["name"]
                who = f"{each['bot']} bot" if each["bot"] else name
                lost[who.casefold(), each["bot"]].append({"game": game_id, "lost": each["lost"]})
        for player in figures["players"]:
            player["points_lost"] = lost[player["name"].casefold(), player["bot"]]
        return figures

    def set_deleted(self, game_id: str, deleted: bool) -> None:
        """A deleted game is only hidden, so that it can be brought back."""
        if not self._archive.set_deleted(game_id, deleted):
            raise NotFound("There is no such game in the history.")

    def spellings(self) -> dict[str, str]:
        """Each name that stands for another, and that other."""
        return dict(self._household.setting(SPELLINGS, {}))

    def merge(self, spelling: str, name: str | None) -> None:
        """Count `spelling` as `name`, or with None, as itself again. No record changes."""
        spelling, spellings = fields.text(spelling, "A name"), self.spellings()
        spellings.pop(spelling, None)
        if name is not None:
            name = fields.text(name, "A name")
            name = spellings.get(name, name)
            if name == spelling:
                raise Conflict("Those are the same name already.")
            if len(spellings) >= MOST_SPELLINGS:
                raise Conflict(f"{MOST_SPELLINGS:,} spellings are merged already.")
            spellings = {old: name if new == spelling else new for old, new in spellings.items()}
            spellings[spelling] = name
        self._household.change_setting(SPELLINGS, spellings)


def _respelt(game: Written, spellings: Mapping[str, str]) -> Written:
    names = [
        name if bot else spellings.get(name, name)
        for name, bot in zip(game["players"], game["bots"], strict=True)
    ]
    # Two who sat at one table are two people, however their names are merged.
    return {**game, "players": names} if len(set(names)) == len(names) else game
