"""The people in the history, and what its owner can say of them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ohhell.core import fields
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.core.refusals import Conflict
from ohhell.services.club.census import Everyone, census, nobody_called
from ohhell.services.club.directory import Directory, Who
from ohhell.services.club.edits import Edit
from ohhell.storage.club.people import Identities, Person, StoredPeople
from ohhell.text.message import Message

MOST_SPELLINGS, MOST_PEOPLE, MOST_GAMES_AT_ONCE = 2000, 10_000, 500
_A_NAME = Message("a_name", "A name")
_THE_GAMES = Message("the_games", "The games")


class People:
    def __init__(self, stored: StoredPeople) -> None:
        self._stored = stored

    def directory(self) -> Directory:
        return Directory(self._stored.read())

    def everyone(self) -> Everyone:
        return Everyone(list(census(self.directory(), self._stored.games()).values()))

    def now_called(self, name: str) -> str | None:
        return {name_key(each.name): each.id for each in self.everyone().people}.get(name_key(name))

    def called(self, name: str) -> str:
        """The id of whoever is called that now, or else of whom it is taken for."""
        people = self.everyone().people
        ids = {name_key(each.name): each.id for each in people}
        person = ids.get(name_key(name)) or self.directory().taken_for(name).id
        if person is None or person not in ids.values():
            raise nobody_called(name, [each.name for each in people])
        return person

    def has_played(self, name: str) -> bool:
        names = {each for game in self._stored.games() for each in game.players}
        return name_key(name) in map(name_key, names)

    def rename(self, person: str, name: str) -> None:
        with self._editing() as edit:
            edit.rename(person, _name(name))

    def merge(self, person: str, into: str) -> None:
        with self._editing() as edit:
            edit.merge(person, into)

    def part(self, person: str) -> None:
        """Undo their merge, and leave the others as they were."""
        with self._changing() as identities:
            if row := identities.people.get(person):
                identities.people[person] = row._replace(merged_into=None)

    def hand_over(
        self, person: str, games: Sequence[str], to: str | None = None, name: str | None = None
    ) -> Who:
        """In these games `person` was the one with the id `to`, or somebody new of this `name`."""
        if not fields.items(games, _THE_GAMES, most=MOST_GAMES_AT_ONCE):
            raise OhHellError(Message("no_games_chosen", "Choose one game or more."))
        if (to is None) == (name is None):
            raise OhHellError(
                Message("say_who_it_was", "Say who it was: either a person, or a new name.")
            )
        with self._editing() as edit:
            if to is None:
                to = edit.split(person, games, _name(name))
            else:
                edit.hand_over(person, games, to)
        return self.directory().who(to)

    def take_for(self, name: str, person: str) -> None:
        with self._editing() as edit:
            edit.take_for(_name(name), person)

    def spellings(self) -> dict[str, str]:
        """Each name that is merged or respelt, and the name that it comes to in the end."""
        directory = self.directory()
        return {
            row.first_name: directory.who(directory.root(person)).name
            for person, row in directory.identities.people.items()
            if row.merged_into or _is_respelt(row)
        }

    def merge_spelling(self, spelling: str, name: str | None) -> None:
        """A merge by names, which nobody need have yet. With None, `spelling` is parted again."""
        spelling = fields.text(spelling, _A_NAME)
        with self._changing() as identities:
            people, person = identities.people, Directory(identities).holder(spelling)
            row = people.get(person, Person(spelling))
            people[person] = row = Person(row.first_name, None if _is_respelt(row) else row.name)
            if name is None:
                return
            name, directory = fields.text(name, _A_NAME), Directory(identities)
            into, is_respelling = directory.holder(name), name_key(name) == name_key(spelling)
            if name == spelling or (directory.root(into) == person and not is_respelling):
                raise Conflict(Message("same_name_already", "Those are the same name already."))
            if sum(bool(each.merged_into) for each in people.values()) >= MOST_SPELLINGS:
                raise Conflict(
                    Message(
                        "too_many_spellings",
                        "{most:,} spellings are merged already.",
                        most=MOST_SPELLINGS,
                    )
                )
            if name_key(row.first_name) == name_key(spelling):
                row = row._replace(first_name=spelling)
            people.setdefault(into, Person(name))
            people[person] = (
                row._replace(name=name) if is_respelling else row._replace(merged_into=into)
            )

    @contextmanager
    def _editing(self) -> Iterator[Edit]:
        games = self._stored.games()  # Beforehand, since every move waits while we write.
        with self._changing() as identities:
            yield Edit(identities, games)

    @contextmanager
    def _changing(self) -> Iterator[Identities]:
        with self._stored.changing() as identities:
            count = len(identities.people)
            yield identities
            _forget_the_plain(identities)
            if len(identities.people) > max(count, MOST_PEOPLE):
                raise Conflict(
                    Message(
                        "too_many_people",
                        "{most:,} people have been renamed, merged or told apart already.",
                        most=MOST_PEOPLE,
                    )
                )


def _name(typed: object) -> str:
    name = fields.text(typed, _A_NAME)
    fields.text(name_key(name)[:1], _A_NAME)  # Unseen marks alone make no name.
    return name


def _is_respelt(row: Person) -> bool:
    name = row.name or row.first_name
    return name != row.first_name and name_key(name) == name_key(row.first_name)


def _forget_the_plain(identities: Identities) -> None:
    """A row that says nothing, and that nothing leads to, would only stand in a restore's way."""
    people = identities.people
    needed = {
        *identities.seats.values(),
        *(each.person for each in identities.names.values()),
        *(each.merged_into for each in people.values()),
    }
    for person in people.keys() - needed:
        if not (people[person].name or people[person].merged_into):
            del people[person]
