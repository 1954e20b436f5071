"""Bringing people's files into the history: they are read, then shown, and then saved."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from ohhell.core.names import checked_names, name_key
from ohhell.core.record import Record
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import Scoring
from ohhell.services.history.results import ImportReport, PastGame, PreviewedGame
from ohhell.storage.imports import ImportOutcome
from ohhell.text.message import Message

MOST_PREVIEWED = 20


@dataclass(frozen=True)
class GamesRead:
    records: list[Record]
    """With the names corrected."""
    understood: list[Message]
    """One for each record."""
    warnings: list[Message]
    names: list[str]
    """Each person's, as it is first written."""
    strangers: list[str]
    """The names to be corrected that nobody in these games has."""

    def report(self, outcome: ImportOutcome) -> ImportReport:
        shown = zip(outcome.records[:MOST_PREVIEWED], self.understood, strict=False)
        return ImportReport(
            count=len(self.records),
            new=outcome.added,
            different=outcome.different,
            names=self.names,
            warnings=self.warnings,
            games=[
                PreviewedGame(**vars(PastGame.of(record)), understood=understood)
                for record, understood in shown
            ],
        )


def read_files(
    files: Iterable[tuple[str, bytes]],
    *,
    rules: Rules | None = None,
    scoring: str | None,
    corrections: Mapping[str, str],
) -> GamesRead:
    """Each file is a name and its bytes. One that cannot be read stops them all."""
    from ohhell.sheets import read_games

    chosen = Scoring.read(scoring) if scoring else None
    games = [
        game for name, data in files for game in read_games(data, name, rules=rules, scoring=chosen)
    ]
    names: dict[str, str] = {}
    for game in games:
        for name in game.record.sheet.players:
            names.setdefault(name_key(name), name)
    return GamesRead(
        records=[_renamed(game.record, corrections) for game in games],
        understood=[game.understood for game in games],
        warnings=[warning for game in games for warning in game.warnings],
        names=list(names.values()),
        strangers=[name for name in corrections if name_key(name) not in names],
    )


def _renamed(record: Record, names: Mapping[str, str]) -> Record:
    by_key = {name_key(old): new for old, new in names.items()}
    players = checked_names(
        names.get(name, by_key.get(name_key(name), name)) for name in record.sheet.players
    )
    if players == record.sheet.players:
        return record
    return replace(record, sheet=replace(record.sheet, players=players))
