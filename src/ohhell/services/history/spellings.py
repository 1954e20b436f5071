"""The names that stand for other names in the history."""

from collections.abc import Mapping, Sequence

from ohhell.core import fields
from ohhell.core.names import name_key
from ohhell.core.refusals import Conflict
from ohhell.text.message import Message

MOST_SPELLINGS = 2000
_A_NAME = Message("a_name", "A name")


class Spellings:
    def __init__(self, stored: Mapping[str, str]) -> None:
        self._merged: dict[str, tuple[str, str]] = {}
        # Merges were once stored letter for letter, so they can repeat, chain or form a ring.
        for spelling, name in stored.items():
            self.part(spelling)
            if not self._leads_to(name, spelling):
                self._merged[name_key(spelling)] = spelling, name

    def resolved(self) -> dict[str, str]:
        """Each spelling, and the name that it comes to in the end."""
        return {spelling: self.name_for(name) for spelling, name in self._merged.values()}

    def as_merged(self) -> dict[str, str]:
        """Each merge as it was made, so that undoing one leaves the others as they were."""
        return dict(self._merged.values())

    def name_for(self, spelling: str) -> str:
        name, key = spelling, None
        while key != (key := name_key(name)) and key in self._merged:
            name = self._merged[key][1]
        return name

    def at_one_table(self, players: Sequence[str], bots: Sequence[str | None]) -> list[str]:
        """Two who sat at one table are two people, however their names are merged."""
        names = [
            name if bot else self.name_for(name) for name, bot in zip(players, bots, strict=True)
        ]
        return names if len(set(map(name_key, names))) == len(names) else list(players)

    def merge(self, spelling: str, name: str) -> None:
        """Merging `ann` into `Ann` only chooses how the name is written."""
        spelling, name = fields.text(spelling, _A_NAME), fields.text(name, _A_NAME)
        self.part(spelling)
        if name == spelling or self._leads_to(name, spelling):
            raise Conflict(Message("same_name_already", "Those are the same name already."))
        if len(self._merged) >= MOST_SPELLINGS:
            raise Conflict(
                Message(
                    "too_many_spellings",
                    "{most:,} spellings are merged already.",
                    most=MOST_SPELLINGS,
                )
            )
        self._merged[name_key(spelling)] = spelling, name

    def part(self, spelling: str) -> None:
        self._merged.pop(name_key(fields.text(spelling, _A_NAME)), None)

    def _leads_to(self, name: str, spelling: str) -> bool:
        return name_key(name) != name_key(self.name_for(name)) == name_key(spelling)
