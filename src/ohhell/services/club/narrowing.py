"""Picking games out of the history by season, person, rules and kind."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from ohhell.core import fields
from ohhell.core.days import local_day
from ohhell.core.names import name_key
from ohhell.core.refusals import NotFound
from ohhell.services.club.census import NO_SUCH_PERSON
from ohhell.services.club.directory import Directory
from ohhell.services.club.named_rules import NamedRules
from ohhell.services.club.seasons import Seasons
from ohhell.services.history.zones import zone_called
from ohhell.services.rules.saved import HouseRules
from ohhell.storage.archive import Archive
from ohhell.storage.headings import Heading
from ohhell.storage.kinds import KINDS
from ohhell.storage.stored_record import Damaged
from ohhell.text.message import Message, verbatim


@dataclass(frozen=True)
class Narrowing:
    """A game must fit all that are given. A season and a person go by their ids."""

    season: str | None = None
    person: str | None = None
    rules: str | None = None
    kind: str | None = None


EVERY_GAME = Narrowing()


@dataclass(frozen=True)
class WayToNarrow:
    value: str
    title: Message


@dataclass(frozen=True)
class NarrowingChoices:
    """Every season, and the people, rules and kinds that the caller's games have."""

    season: list[WayToNarrow]
    person: list[WayToNarrow]
    rules: list[WayToNarrow]
    kind: list[WayToNarrow]


class Narrower:
    def __init__(self, archive: Archive, seasons: Seasons, house_rules: HouseRules) -> None:
        self._archive, self._seasons, self._house_rules = archive, seasons, house_rules

    def ids(
        self,
        only: Narrowing,
        directory: Directory,
        *,
        bots: bool,
        digest: str | None = None,
        deleted: bool = False,
    ) -> list[str]:
        """Oldest first. A damaged game may be one of them, so it is not passed over in silence."""
        tests, ids = list(self._tests(only)), []
        is_known = only.person is None or only.person in directory.identities.people
        for game in self._archive.headings(bots=bots, digest=digest, deleted=deleted):
            if isinstance(game, Damaged):
                ids.append(game.id)
            elif only.person is None or _has(directory, game, only.person):
                is_known = True
                ids += [game.id] * all(test(game) for test in tests)
        if not is_known:
            games = (
                self._archive.headings(bots=True, digest=digest, deleted=d) for d in (False, True)
            )
            sound = (each for some in games for each in some if isinstance(each, Heading))
            if not sum(_has(directory, each, only.person) for each in sound):
                raise NotFound(NO_SUCH_PERSON)
        return ids

    def _tests(self, only: Narrowing) -> Iterator[Callable[[Heading], bool]]:
        if only.kind is not None:
            kind = fields.one_of(only.kind, Message("kind_of_game", "The kind of game"), KINDS)
            yield lambda game: game.kind == kind
        if only.season is not None:
            season = self._seasons.get(only.season)
            zone = zone_called(season.zone)
            yield lambda game: season.first_day <= local_day(game.date, zone) <= season.last_day
        if only.rules is not None:
            named = NamedRules(self._house_rules.all())
            rules = named.called(only.rules)
            yield lambda game: named.of_game(game.rules) == rules

    def choices(self, directory: Directory, digest: str | None) -> NarrowingChoices:
        people: dict[str, str] = {}
        kinds, written = set(), set()
        for game in self._archive.headings(bots=True, digest=digest):
            if isinstance(game, Heading):
                kinds.add(game.kind)
                written.add(game.rules)
                for who in directory.seated(game.id, game.players, game.bots):
                    if who.id:
                        people.setdefault(who.id, who.name)
        named = NamedRules(self._house_rules.all())
        rules = {named.name_of(named.of_game(each)) for each in written}
        by_name = sorted(people.items(), key=lambda pair: name_key(pair[1]))
        return NarrowingChoices(
            season=[WayToNarrow(s.id, verbatim(s.name)) for s in self._seasons.all().seasons],
            person=[WayToNarrow(person, verbatim(name)) for person, name in by_name],
            rules=[WayToNarrow(*each) for each in named.titles.items() if each[0] in rules],
            kind=[WayToNarrow(name, each.title) for name, each in KINDS.items() if name in kinds],
        )


def _has(directory: Directory, game: Heading, person: str | None) -> bool:
    return any(each.id == person for each in directory.seated(game.id, game.players, game.bots))
