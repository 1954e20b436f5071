from contextlib import closing
from typing import TYPE_CHECKING, Annotated

from typer import Option

from ohhell.cli.data import open_services
from ohhell.cli.narrowing import (
    NONE_FIT,
    KindOption,
    NamedRulesOption,
    PersonOption,
    SeasonOption,
    narrowing,
)
from ohhell.cli.options import BotsOption, JsonOption, old_and_new
from ohhell.cli.output import console, name_damaged, print_json
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message
from ohhell.text.words import quoted

if TYPE_CHECKING:
    from ohhell.services.club.people import People


def run(
    bots: BotsOption = True,
    season: SeasonOption = None,
    person: PersonOption = None,
    rules: NamedRulesOption = None,
    kind: KindOption = None,
    delete: Annotated[str | None, Option(metavar="ID", help="Delete this game.")] = None,
    deleted: Annotated[bool, Option("--deleted", help="List the deleted games instead.")] = False,
    restore: Annotated[str | None, Option(metavar="ID", help="Bring a deleted game back.")] = None,
    merge: Annotated[
        str | None,
        Option(metavar="OLD=NEW", help="Count one spelling as another. OLD= parts them again."),
    ] = None,
    people: Annotated[bool, Option("--people", help="List the people instead.")] = False,
    rename: Annotated[str | None, Option(metavar="OLD=NEW", help="Rename a person.")] = None,
    was: Annotated[
        str | None,
        Option(metavar="NAME=OTHER", help="In each --game, NAME was OTHER, who may be new."),
    ] = None,
    game: Annotated[list[str] | None, Option(metavar="ID", help="A game for --was.")] = None,
    new_games: Annotated[
        str | None, Option(metavar="NAME=PERSON", help="In new games, take NAME for PERSON.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the games that have been played, oldest first."""
    if (was is None) != (not game):
        raise OhHellError(
            Message("was_needs_games", "--was and --game go together: --was John=Jack --game ID.")
        )
    edits = sum(each is not None for each in (rename, was, new_games))
    about_games = any((delete, restore, merge, season, person, rules, kind, deleted, not bots))
    if edits > 1 or ((edits or people) and about_games):
        raise OhHellError(
            Message(
                "one_job_for_people", "Give --people, --rename, --was or --new-games by itself."
            )
        )
    with closing(open_services()) as services:
        if edits or people:
            _edit_people(services.people, rename, was, game or [], new_games)
            _show_people(services.people, as_json)
            return
        history, only = services.history, narrowing(services, season, person, rules, kind)
        if delete:
            history.set_deleted(delete, True)
            done = Message(
                "deleted_game", "Deleted. To undo that: ohhell history --restore {id}", id=delete
            )
            console(stderr=True).print(str(done))
        if restore:
            history.set_deleted(restore, False)
        if merge:
            _merge(services.people, merge)
        if as_json:
            records = history.stored(bots=bots, deleted=deleted, only=only)
            print_json(list(records))
            name_damaged(records.damaged, deleted=deleted)
        else:
            from ohhell.cli.terminal.history import print_history

            listing = history.listing(bots=bots, deleted=deleted, only=only)
            if listing.games or not any(vars(only).values()):
                print_history(console(), listing.games, deleted=deleted)
            else:
                console().print(str(NONE_FIT))
            name_damaged(listing.damaged, deleted=deleted)


def _edit_people(
    people: "People", rename: str | None, was: str | None, games: list[str], new_games: str | None
) -> None:
    if rename is not None:
        old, new = _pair(rename, "--rename")
        people.rename(people.called(old), new)
    if was is not None:
        name, other = _pair(was, "--was")
        to = people.now_called(other)
        people.hand_over(people.called(name), games, to, None if to else other)
    if new_games is not None:
        name, person = _pair(new_games, "--new-games")
        people.take_for(name, people.called(person))


def _pair(typed: str, option: str) -> tuple[str, str]:
    one, _, other = (each.strip() for each in typed.partition("="))
    if not (one and other):
        raise OhHellError(
            Message(
                "needs_two_names",
                'Give {option} two names, as in {option} "John=John B".',
                option=option,
            )
        )
    return one, other


def _show_people(people: "People", as_json: bool) -> None:
    from ohhell.cli.terminal.club import print_people

    if as_json:
        print_json(people.everyone().people)
    else:
        print_people(console(), people.everyone().people)


def _merge(people: "People", pair: str) -> None:
    spelling, name = old_and_new(pair, "--merge")
    people.merge_spelling(spelling, name or None)
    if not people.has_played(spelling):
        notice = Message(
            "nobody_to_merge", "Nobody in these games is called {name} yet.", name=quoted(spelling)
        )
        console(stderr=True).print(str(notice))
