"""Everyone in the games, and the names that they play under."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

from ohhell.core.names import name_key
from ohhell.core.refusals import NotFound
from ohhell.services.club.directory import Directory, Who
from ohhell.storage.headings import Heading
from ohhell.text.message import Message
from ohhell.text.words import quoted

NO_SUCH_PERSON = Message(
    "no_such_person", "That person is not in these games. They may have been merged with another."
)


@dataclass(frozen=True)
class PlayedAs:
    name: str
    taken_for: Who
    """Who it is in a new game."""
    shared_by: list[Who]
    """All who have played under it, or whom it is taken for."""


@dataclass
class PersonInBrief:
    id: str
    name: str
    games: int
    last_played: str | None
    names: list[PlayedAs]
    merged: list[Who]
    """Those who were merged into them, and can be parted again."""
    merged_into: Who | None
    """Someone who was merged is still listed if they sat at one table with the other."""


@dataclass(frozen=True)
class Everyone:
    people: list[PersonInBrief]
    """By name."""


def census(directory: Directory, games: Iterable[Heading]) -> dict[str, PersonInBrief]:
    """By id, in the order of their names. The games come oldest first."""
    people: dict[str, PersonInBrief] = {}
    bearers: defaultdict[str, dict[str, None]] = defaultdict(dict)

    def entry(who: Who) -> PersonInBrief:
        person = who.id or ""
        if person not in people:
            people[person] = PersonInBrief(person, who.name, 0, None, [], [], None)
        return people[person]

    for game in (each for each in games if not each.deleted):
        seated = directory.seated(game.id, game.players, game.bots)
        for name, who in zip(game.players, seated, strict=True):
            if who.id:
                person = entry(who)
                person.games, person.last_played = person.games + 1, game.date or person.last_played
                bearers[name][who.id] = None
    for name, _ in directory.identities.names.values():
        bearers[name][entry(directory.taken_for(name)).id] = None
    for merged, row in directory.identities.people.items():
        if row.merged_into:
            into = directory.who(directory.root(merged))
            entry(into).merged.append(directory.who(merged))
            if merged in people:
                people[merged].merged_into = into

    by_key: dict[str, tuple[str, dict[str, None]]] = {}
    for name, ids in bearers.items():
        by_key.setdefault(name_key(name), (name, {}))[1].update(ids)
    for name, ids in by_key.values():
        taken_for = directory.taken_for(name)
        shared_by = [Who(each, people[each].name) for each in ids]
        if taken_for.id not in ids:
            shared_by.append(taken_for)
        for each in ids:
            people[each].names.append(PlayedAs(name, taken_for, shared_by))
    return dict(sorted(people.items(), key=lambda pair: name_key(pair[1].name)))


def nobody_called(name: str, names: Iterable[str]) -> NotFound:
    known = {name_key(each): each for each in names}
    hint = Message("see_statistics", "See: ohhell stats")
    if nearest := get_close_matches(name_key(name)[:100], known, n=1):
        hint = Message("did_you_mean", "Did you mean {word}?", word=repr(known[nearest[0]]))
    return NotFound(
        Message(
            "no_such_player_in_history",
            "Nobody called {name} is in these games. {hint}",
            name=quoted(name),
            hint=hint,
        )
    )
