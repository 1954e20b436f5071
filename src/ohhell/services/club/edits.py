"""One change to who is who. Made twice, it does no more than once. No record ever changes."""

import secrets
from collections.abc import Collection, Sequence

from ohhell.core.names import first_person, name_key
from ohhell.core.refusals import Conflict, NotFound
from ohhell.services.club.census import NO_SUCH_PERSON, PersonInBrief, census
from ohhell.services.club.directory import Directory
from ohhell.storage.club.people import Identities, Person, TakenFor
from ohhell.storage.headings import Heading
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted


class Edit:
    def __init__(self, identities: Identities, games: Sequence[Heading]) -> None:
        self._identities, self._games = identities, games
        self._before = Directory(identities)
        self._listed = census(self._before, games)

    def rename(self, person: str, name: str) -> None:
        old = self._kept(person).name
        self._refuse_if_taken(name, but=person)
        self._take_for(name, person)
        people = self._identities.people
        people[person] = people[person]._replace(name=name)
        # A name that was only a slip must not catch whoever comes to play under it.
        key, names = name_key(old), self._identities.names
        is_left = key != name_key(name) and key in names and names[key].person == person
        if is_left and key not in map(name_key, {n for g in self._games for n in g.players}):
            del names[key]

    def merge(self, person: str, into: str) -> None:
        people = self._identities.people
        if person in people and people[person].merged_into == into:
            return
        one, other = self._kept(person), self._kept(into)
        if self._before.root(into) == self._before.root(person):
            raise Conflict(Message("same_person_already", "Those are the same person already."))
        together = sum({person, into} <= {*self._ids(g)} for g in self._games if not g.deleted)
        if together:
            raise Conflict(
                Counted(
                    "merging_two_at_one_table",
                    "{one} and {other} played each other in {count} game, so they are two people.",
                    "{one} and {other} played each other in {count} games, so they are two people.",
                    count=together,
                    one=one.name,
                    other=other.name,
                )
            )
        people[person] = people[person]._replace(merged_into=into)

    def hand_over(self, person: str, game_ids: Collection[str], to: str) -> None:
        """In these games, `person` was really `to`."""
        if person != to:
            self._kept(to)
            self._move(person, game_ids, to)

    def split(self, person: str, game_ids: Collection[str], name: str) -> str:
        """In these games, `person` was somebody who is not yet known. Gives the new id."""
        if namesake := self._called(name):
            seated = [self._ids(game) for game in self._these(game_ids)]
            if all(namesake.id in ids and person not in ids for ids in seated):
                return namesake.id
        self._refuse_if_taken(name)
        new = first_person(name)
        if new in self._identities.people or any(new in self._ids(each) for each in self._games):
            new = secrets.token_hex(8)
        self._identities.people[new] = Person(name)
        self._take_for(name, new)
        self._move(person, game_ids, new)
        return new

    def take_for(self, name: str, person: str) -> None:
        """In new games. Those so far stay whose they are."""
        self._kept(person)
        self._take_for(name, person)

    def _take_for(self, name: str, person: str) -> None:
        if self._before.taken_for(name).id == person:
            return
        key = name_key(name)
        spelt = {n for n in {n for game in self._games for n in game.players} if name_key(n) == key}
        for game in (each for each in self._games if not spelt.isdisjoint(each.players)):
            seated = self._before.unmerged(game.id, game.players, game.bots)
            for written, who in zip(game.players, seated, strict=True):
                if who.id and written in spelt:
                    self._identities.people.setdefault(who.id, Person(who.name))
                    self._identities.seat(game.id, written, who.id)
        # Even if they were the first to have it, so that no restore brings back an older choice.
        self._identities.names[key] = TakenFor(name, person)

    def _move(self, person: str, game_ids: Collection[str], to: str) -> None:
        for game in self._these(game_ids):
            seated = self._ids(game)
            if person not in seated and to not in seated:
                raise Conflict(
                    Message("not_in_that_game", "They did not play in game {id}.", id=game.id)
                )
            if person in seated and to in seated:
                raise Conflict(
                    Message(
                        "in_that_game_already",
                        "{name} is another of the players in game {id}.",
                        name=self._listed[to].name,
                        id=game.id,
                    )
                )
            if person in seated:
                name = game.players[seated.index(person)]
                # A game that comes back to a merged name must leave with it, if they are parted.
                usual = self._identities.taken_for(name)
                comes_back = usual != person and self._before.root(usual) == to
                self._identities.seat(game.id, name, usual if comes_back else to)

    def _these(self, game_ids: Collection[str]) -> list[Heading]:
        wanted = set(game_ids)
        found = [game for game in self._games if game.id in wanted]
        if missing := wanted - {game.id for game in found}:
            raise NotFound(
                Message(
                    "game_not_in_history",
                    "There is no game {id} in the history.",
                    id=quoted(min(missing)),
                )
            )
        return found

    def _ids(self, game: Heading) -> list[str | None]:
        return [each.id for each in self._before.seated(game.id, game.players, game.bots)]

    def _kept(self, person: str) -> PersonInBrief:
        """Somebody who is listed, and who from now on has a row."""
        if person not in self._listed:
            raise NotFound(NO_SUCH_PERSON)
        self._identities.people.setdefault(person, Person(self._listed[person].name))
        return self._listed[person]

    def _called(self, name: str) -> PersonInBrief | None:
        key = name_key(name)
        return next((each for each in self._listed.values() if name_key(each.name) == key), None)

    def _refuse_if_taken(self, name: str, but: str | None = None) -> None:
        if (namesake := self._called(name)) and namesake.id != but:
            raise Conflict(
                Message(
                    "person_name_taken",
                    "Somebody is called {name} already. Add an initial or a nickname.",
                    name=quoted(namesake.name),
                )
            )
