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
from ohhell.cli.options import BotsOption, JsonOption
from ohhell.cli.output import console, name_damaged, print_json
from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

if TYPE_CHECKING:
    from ohhell.services.club.narrowing import Narrowing
    from ohhell.services.container import Services
    from ohhell.storage.club.seasons import Season


def run(
    player: Annotated[str | None, Option(metavar="NAME", help="All about one player.")] = None,
    bots: BotsOption = True,
    season: SeasonOption = None,
    person: PersonOption = None,
    rules: NamedRulesOption = None,
    kind: KindOption = None,
    seasons: Annotated[bool, Option("--seasons", help="List the seasons instead.")] = False,
    standings: Annotated[
        str | None, Option(metavar="SEASON", help="A season's standings and champion instead.")
    ] = None,
    save_season: Annotated[
        str | None, Option(metavar="NAME", help="Make a season or, with --season, change that one.")
    ] = None,
    first_day: Annotated[
        str | None, Option("--from", metavar="DATE", help="Its first day.")
    ] = None,
    last_day: Annotated[str | None, Option("--to", metavar="DATE", help="Its last day.")] = None,
    least_games: Annotated[
        int | None, Option(metavar="N", help="The games that its champion needs.")
    ] = None,
    ranked_by: Annotated[
        str | None, Option(metavar="HOW", help="Its ranking: win-share, wins or beaten.")
    ] = None,
    count_bots: Annotated[
        bool | None,
        Option("--count-bots/--no-count-bots", help="Whether it counts games against bots."),
    ] = None,
    delete_season: Annotated[
        str | None, Option(metavar="NAME", help="Delete a season. Its games stay.")
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Wins, ratings, bids made and records, in all or in one season."""
    given = {"first_day": first_day, "last_day": last_day, "least_games": least_games}
    about = given | {"name": save_season, "ranked_by": ranked_by, "bots": count_bots}
    keys = {key: each for key, each in about.items() if each is not None}
    if keys and save_season is None:
        raise OhHellError(
            Message("needs_save_season", "Those options describe a season. Add --save-season NAME.")
        )
    narrowed = [player, person, rules, kind, None if keys else season, None if bots else ""]
    jobs = [standings, save_season, delete_season, seasons or None]
    if sum(each is not None for each in jobs) + any(each is not None for each in narrowed) > 1:
        raise OhHellError(
            Message(
                "one_job_for_seasons",
                "Give --seasons, --standings, --save-season or --delete-season by itself, "
                "and without narrowing the games.",
            )
        )
    with closing(open_services()) as services:
        if keys:
            old = None if season is None else services.seasons.called(season).id
            _show_standings(services, services.seasons.save(keys, old), as_json)
        elif standings is not None:
            _show_standings(services, services.seasons.called(standings), as_json)
        elif delete_season is not None:
            _delete(services, services.seasons.called(delete_season))
            _show_seasons(services, as_json)
        elif seasons:
            _show_seasons(services, as_json)
        else:
            only = narrowing(services, season, person, rules, kind)
            _show_figures(services, only, player, bots=bots, as_json=as_json)


def _show_figures(
    services: "Services", only: "Narrowing", player: str | None, *, bots: bool, as_json: bool
) -> None:
    figures = services.history.statistics(bots=bots, only=only)
    name_damaged(figures.damaged)
    if player is not None:
        figures = figures.about(services.history.player_called(player, figures))
    if as_json:
        print_json(figures)
    elif not figures.players and any(vars(only).values()):
        console().print(str(NONE_FIT))
    else:
        from ohhell.cli.terminal.statistics import print_statistics

        print_statistics(console(), figures, in_detail=player is not None)


def _show_standings(services: "Services", season: "Season", as_json: bool) -> None:
    from ohhell.cli.terminal.club import print_standings

    table = services.history.standings(season.id)
    name_damaged(table.damaged)
    if as_json:
        print_json(table)
    else:
        print_standings(console(), table)


def _show_seasons(services: "Services", as_json: bool) -> None:
    from ohhell.cli.terminal.club import print_seasons

    seasons = services.seasons.all().seasons
    if as_json:
        print_json(seasons)
    else:
        print_seasons(console(), seasons)


def _delete(services: "Services", season: "Season") -> None:
    from shlex import quote

    services.seasons.delete(season.id)
    again = (
        f"ohhell stats --save-season {quote(season.name)} --from {season.first_day} "
        f"--to {season.last_day} --least-games {season.least_games} --ranked-by {season.ranked_by}"
        f"{' --count-bots' * season.bots}"
    )
    done = Message("deleted_season", "Deleted. To make it again: {command}", command=again)
    console(stderr=True).print(str(done), soft_wrap=True)
