"""A game as it is written down. docs/formats.md describes the JSON."""

from __future__ import annotations

from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import Any

from ohhell.core import fields
from ohhell.core.errors import InvalidRecord
from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.sheet import Sheet
from ohhell.formats import files

RECORD_FORMAT = 1
LARGEST_FILE = 20 * files.MEGABYTE


@dataclass(frozen=True)
class Record:
    """A score sheet, with the cards of each round that the program dealt."""

    sheet: Sheet
    rounds: tuple[Round, ...] = ()
    """One for each line of the sheet, or none for a game played with real cards."""
    id: str | None = None
    date: str | None = None
    """ISO 8601: a day, or a moment."""
    bots: tuple[str | None, ...] = ()
    """By player, a bot's level or None for a person. Empty where all are people."""
    stand_in_moves: frozenset[tuple[int, int]] = frozenset()
    """Each move that a bot made for a person: an index into `rounds`, and one into its `steps`."""

    @classmethod
    def of(cls, game: Game, **about: Any) -> Record:
        """The record of a game's finished rounds. `about` may give `id`, `date` and `bots`."""
        return cls(game.sheet, game.finished, **about)

    @classmethod
    def from_dict(cls, data: object) -> Record:
        """Read a record, and check every move and number in it."""
        from ohhell.formats.records import replay  # It builds Records, so it imports this module.

        with fields.reported_as(InvalidRecord):
            return replay(data)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Record:
        """Read and check the record in a JSON file."""
        with fields.reported_as(InvalidRecord):
            text = files.read_text(Path(path), LARGEST_FILE)
        with fields.reported_as(InvalidRecord, str(path)):
            return cls.from_dict(files.parse_json(text))

    def named_by_seed(self, seed: int) -> Record:
        """The record with no date, and an id that follows from the seed and the game alone."""
        import hashlib

        content = f"{seed} {replace(self, id=None, date=None).to_dict()}"
        return replace(self, id=hashlib.sha256(content.encode()).hexdigest()[:16], date=None)

    def to_dict(self) -> dict[str, Any]:
        sheet = self.sheet
        return {
            "format": RECORD_FORMAT,
            "id": self.id,
            **({"date": self.date} if self.date else {}),
            "rules": sheet.rules.to_dict(),
            "players": list(sheet.players),
            "bots": list(self.bots or [None] * len(sheet.players)),
            "starts": list(sheet.starts),
            "scores": list(sheet.totals),
            "finished": sheet.is_over,
            "ended_early": sheet.ended,
            "winners": list(sheet.winners),
            **({"withdrawn": list(sheet.withdrawn)} if sheet.withdrawn else {}),
            "schedule": list(sheet.schedule),
            "decks": sheet.decks,
            "seated": list(sheet.seated),
            "next_dealer": sheet.next_dealer,
            "rounds": [self._round(index) for index in range(len(sheet.lines))],
        }

    def _round(self, index: int) -> dict[str, Any]:
        sheet, line = self.sheet, self.sheet.lines[index]
        data: dict[str, Any] = {
            "seats": list(line.seats),
            "dealer": line.dealer,
            "cards": line.cards,
            "trump": line.trump,
            "turned": None,
            "bids": list(line.bids),
            "tricks": list(line.tricks),
            "points": list(line.points(sheet.rules)),
            "starting_totals": [sheet.running_totals[index][player] for player in line.seats],
            "adjustments": [adjustment._asdict() for adjustment in line.adjustments],
            "overruled": list(line.warnings(sheet.rules)),
            "tie_break": line.tie_break,
        }
        if self.rounds:
            round_ = self.rounds[index]
            data["turned"] = round_.turned
            if round_.deal.dealers_card:
                data["dealers_card"] = round_.deal.dealers_card
            data["hands"] = [list(hand) for hand in round_.deal.hands]
            data["plays"] = [list(play) for play in round_.plays]
            steps = range(round_.players + 1 + len(round_.plays)) if self.stand_in_moves else ()
            if by_stand_in := [step for step in steps if (index, step) in self.stand_in_moves]:
                data["stand_in_moves"] = by_stand_in
        return data
