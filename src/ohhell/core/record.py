"""A game as it is written down. docs/formats.md describes the JSON."""

from __future__ import annotations

from dataclasses import dataclass, replace
from os import PathLike
from typing import Any

from ohhell.core.play.game import Game
from ohhell.core.play.round import Round
from ohhell.core.sheet import Sheet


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
        from ohhell.formats.replay import read_record

        return read_record(data)

    @classmethod
    def load(cls, path: str | PathLike[str]) -> Record:
        """Read and check the record in a JSON file."""
        from ohhell.formats.replay import load_record

        return load_record(path)

    def named_by_seed(self, seed: int) -> Record:
        """The record with no date, and an id that follows from the seed and the game alone."""
        import hashlib

        content = f"{seed} {replace(self, id=None, date=None).to_dict()}"
        return replace(self, id=hashlib.sha256(content.encode()).hexdigest()[:16], date=None)

    def to_dict(self) -> dict[str, Any]:
        from ohhell.formats.records import record_json

        return dict(record_json(self))
