"""Bringing people's files into the history: they are read, then shown, and then saved."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from ohhell.core.names import checked_names, name_key
from ohhell.core.record import Record
from ohhell.formats.import_choices import ImportChoices
from ohhell.services.history.remembered import with_remembered
from ohhell.services.history.results import ImportReport, PastGame, PreviewedGame
from ohhell.services.history.service import History
from ohhell.sheets.files.opening import OpenedFile
from ohhell.sheets.parsed_game import Detail, ParsedGame
from ohhell.sheets.reading import games_in, opened
from ohhell.storage.imports import ImportOutcome
from ohhell.text.message import Message

MOST_PREVIEWED = 20


def key_of(game: ParsedGame) -> str:
    """Its place in the file, which no correction of its numbers changes."""
    return f"{game.tab}:{game.row}:{game.column}"


@dataclass(frozen=True)
class GamesRead:
    games: list[ParsedGame]
    """With the names corrected, and without those that are left out."""
    names: list[str]
    """Each person's, as it is first written."""
    strangers: list[str]
    """The names to be corrected that nobody in these games has."""

    @classmethod
    def of(cls, games: Sequence[ParsedGame], choices: ImportChoices) -> Self:
        names = cls.names_in(games)
        keys = set(map(name_key, names))
        return cls(
            [
                replace(game, record=_renamed(game.record, choices.names))
                for game in games
                if key_of(game) not in choices.left_out
            ],
            names,
            [name for name in choices.names if name_key(name) not in keys],
        )

    @staticmethod
    def names_in(games: Iterable[ParsedGame]) -> list[str]:
        names: dict[str, str] = {}
        for game in games:
            for name in game.record.sheet.players:
                names.setdefault(name_key(name), name)
        return list(names.values())

    @property
    def warnings(self) -> list[Message]:
        return [warning for game in self.games for warning in game.warnings]

    def add_to(
        self, history: History, *, name: str = "", replacing: bool = False, save: bool = True
    ) -> ImportOutcome:
        typed = {game.record.id for game in self.games if game.detail != Detail.OUR_OWN}
        records = (game.record for game in self.games)
        return history.add(records, name=name, by_content=typed, replacing=replacing, save=save)

    def report(self, outcome: ImportOutcome) -> ImportReport:
        shown = zip(outcome.records[:MOST_PREVIEWED], self.games, strict=False)
        return ImportReport(
            count=len(self.games),
            new=outcome.added,
            changed=outcome.replaced,
            different=outcome.different,
            names=self.names,
            warnings=self.warnings,
            games=[
                PreviewedGame(**vars(PastGame.of(record)), understood=game.understood)
                for record, game in shown
            ],
        )


def remember(history: History, file: OpenedFile, choices: ImportChoices) -> None:
    memory = history.import_choices()
    if (now := with_remembered(memory, file, choices)) != memory:
        history.keep_import_choices(now)


def import_file(
    history: History,
    name: str,
    data: bytes,
    choices: ImportChoices,
    *,
    save: bool,
    replacing: bool,
    remembering: bool,
) -> ImportReport:
    """Reading and saving in one job, so that no record has to leave the worker."""
    file = opened(data, name, choices.encoding)
    read = GamesRead.of(games_in(file, name, choices), choices)
    outcome = read.add_to(history, name=name, replacing=replacing, save=save)
    if save and remembering:
        remember(history, file, choices)
    return read.report(outcome)


def _renamed(record: Record, names: Mapping[str, str]) -> Record:
    by_key = {name_key(old): new for old, new in names.items()}
    players = checked_names(
        names.get(name, by_key.get(name_key(name), name)) for name in record.sheet.players
    )
    if players == record.sheet.players:
        return record
    return replace(record, sheet=replace(record.sheet, players=players))
