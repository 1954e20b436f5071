"""From the names in a game to the people who played it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from ohhell.core.names import first_person, name_key, numbered
from ohhell.formats.shapes import RecordJson
from ohhell.storage.club.people import Identities


@dataclass(frozen=True)
class Who:
    id: str | None
    """A bot has none."""
    name: str


class Directory:
    """It remembers its answers, so once the identities change it takes a new one."""

    def __init__(self, identities: Identities) -> None:
        self.identities = identities
        self._key, self._taken_for = cache(name_key), cache(identities.taken_for)
        self._roots: dict[str, str] = {}
        self._names = self._distinct_names()

    def root(self, person: str) -> str:
        """Whom their merges lead to in the end."""
        people, passed = self.identities.people, set()
        while person not in self._roots and person not in passed:
            passed.add(person)
            if person in people:
                person = people[person].merged_into or person
        end = self._roots.get(person, person)
        self._roots |= dict.fromkeys(passed, end)
        return end

    def who(self, person: str, written: str = "") -> Who:
        """Until they are renamed, their name is left as each game has it `written`."""
        if (name := self._names.get(person)) is None:
            return Who(person, written)
        is_theirs = self._key(name) == self._key(written)
        return Who(
            person, written if is_theirs and not self.identities.people[person].name else name
        )

    def taken_for(self, name: str) -> Who:
        """Who this is in a new game."""
        return self.who(self.root(self._taken_for(name)), name)

    def holder(self, name: str) -> str:
        """Who is called this now, or else who it is taken for. They may have been merged."""
        called = (each for each, own in self._names.items() if self._key(own) == self._key(name))
        return next(called, None) or self._taken_for(name)

    def seated(self, game_id: str, players: Sequence[str], bots: Sequence[str | None]) -> list[Who]:
        """Two who sat at one table are two people, so there no merge counts."""
        apart = self.unmerged(game_id, players, bots)
        merged = [self.who(self.root(each.id), each.name) if each.id else each for each in apart]
        are_distinct = len({self._key(each.name) for each in merged}) == len(merged)
        return merged if are_distinct else apart

    def as_known(self, game: RecordJson) -> tuple[RecordJson, list[str | None]]:
        """A record with its people's present names, and their ids."""
        seated = self.seated(game["id"] or "", game["players"], game["bots"])
        return game | {"players": [each.name for each in seated]}, [each.id for each in seated]

    def unmerged(
        self, game_id: str, players: Sequence[str], bots: Sequence[str | None]
    ) -> list[Who]:
        """As `seated`, had nobody been merged."""
        said = [self.identities.seats.get((game_id, self._key(name))) for name in players]
        seated = [
            Who(None, name) if bot else self.who(person or self._taken_for(name), name)
            for name, bot, person in zip(players, bots, said, strict=True)
        ]
        ids = [each.id for each in seated if each.id]
        if len(set(ids)) == len(ids):
            return seated
        # Two names here stand for one person. The owner's word wins, and then their present name.
        claims = sorted(
            (not said[at], self._key(each.name) != self._key(players[at]), at)
            for at, each in enumerate(seated)
            if each.id
        )
        taken: set[str | None] = set()
        for *_, at in claims:
            if seated[at].id in taken:
                seated[at] = self._somebody_else(players[at], {each.id for each in seated})
            taken.add(seated[at].id)
        return seated

    def _somebody_else(self, name: str, present: set[str | None]) -> Who:
        if (first := first_person(name)) not in present and first in self._names:
            return self.who(first, name)
        others = (self.who(self._taken_for(each), each) for each in numbered(name))
        return next(each for each in others if each.id not in present)

    def _distinct_names(self) -> dict[str, str]:
        """A restore, or the undoing of a merge, can leave two of one name. One gets a number."""
        people = self.identities.people
        names = {person: row.name or row.first_name for person, row in people.items()}
        wanted, given = set(map(self._key, names.values())), set()

        def claim(person: str) -> tuple[bool, bool, str]:
            return (
                bool(people[person].merged_into),
                self._taken_for(names[person]) != person,
                person,
            )

        for person in sorted(names, key=claim):
            if self._key(names[person]) in given:
                free = (each for each in numbered(names[person]) if self._key(each) not in wanted)
                names[person] = next(free)
                wanted.add(self._key(names[person]))
            given.add(self._key(names[person]))
        return names
