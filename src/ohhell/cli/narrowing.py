"""The options by which `history` and `stats` pick out games."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.club.narrowing import Narrowing
    from ohhell.services.container import Services

NONE_FIT = Message("no_games_fit", "No games fit those choices.")

SeasonOption = Annotated[str | None, Option(metavar="NAME", help="Only this season's games.")]
PersonOption = Annotated[str | None, Option(metavar="NAME", help="Only this person's games.")]
NamedRulesOption = Annotated[
    str | None,
    Option(metavar="NAME", help="Only games under this preset or saved rules, or other."),
]
KindOption = Annotated[
    str | None,
    Option("--kind", metavar="KIND", help="Only this kind of game, such as pad or table."),
]


def narrowing(
    services: "Services",
    season: str | None,
    person: str | None,
    rules: str | None,
    kind: str | None,
) -> "Narrowing":
    from ohhell.services.club.narrowing import Narrowing

    return Narrowing(
        season=None if season is None else services.seasons.called(season).id,
        person=None if person is None else services.people.called(person),
        rules=rules,
        kind=kind,
    )
