"""A damaged game never stops the rest."""

from collections.abc import Iterable, Iterator

from ohhell.core.errors import InvalidRecord
from ohhell.core.record import Record
from ohhell.formats.shapes import RecordJson
from ohhell.storage.stored_record import Damaged


class StoredGames:
    """Records, to be read once. Each damaged one is passed over, and its id joins `damaged`."""

    def __init__(self, stored: Iterable[RecordJson | Damaged]) -> None:
        self._stored = stored
        self.damaged: list[str] = []

    def __iter__(self) -> Iterator[RecordJson]:
        for game in self._stored:
            if isinstance(game, Damaged):
                self.damaged.append(game.id)
            else:
                yield game

    def replayed(self) -> Iterator[Record]:
        """It takes a replay to find some damage."""
        for game in self:
            try:
                yield Record.from_dict(game)
            except InvalidRecord:
                self.damaged.append(game["id"] or "")
