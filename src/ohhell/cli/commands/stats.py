from contextlib import closing
from typing import Annotated

from typer import Option

from ohhell.cli.commands.history import name_damaged
from ohhell.cli.common import BotsOption, JsonOption, console, open_services, print_json


def run(
    player: Annotated[str | None, Option(metavar="NAME", help="All about one player.")] = None,
    bots: BotsOption = True,
    as_json: JsonOption = False,
) -> None:
    """Wins, ratings, bids made and records, over all the games in the history."""
    with closing(open_services()) as services:
        figures = services.history.statistics(bots=bots)
        name_damaged(figures.damaged)
        if player is not None:
            figures = figures.about(services.history.player_called(player, figures))
    if as_json:
        print_json(figures)
    else:
        from ohhell.cli.terminal.statistics import print_statistics

        print_statistics(console(), figures, in_detail=player is not None)
