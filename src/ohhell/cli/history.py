from contextlib import closing
from typing import Annotated

from typer import Option

from ohhell.cli.common import BotsOption, JsonOption, console, open_home, print_json
from ohhell.core.errors import OhHellError
from ohhell.core.words import quoted


def run(
    bots: BotsOption = True,
    delete: Annotated[str | None, Option(metavar="ID", help="Delete this game.")] = None,
    restore: Annotated[str | None, Option(metavar="ID", help="Bring a deleted game back.")] = None,
    merge: Annotated[
        str | None,
        Option(metavar="OLD=NEW", help="Count one spelling as another. OLD= parts them again."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the games that have been played, oldest first."""
    from rich.table import Table

    notices = console(stderr=True)
    with closing(open_home()) as home:
        if delete:
            home.history.set_deleted(delete, True)
            notices.print(f"Deleted. To undo that: ohhell history --restore {delete}")
        if restore:
            home.history.set_deleted(restore, False)
        if merge:
            spelling, equals, name = merge.partition("=")
            if not equals:
                raise OhHellError("Write --merge as OLD=NEW, such as --merge Bjorn=Björn.")
            home.history.merge(spelling, name or None)
            if not any(spelling.strip() in game["players"] for game in home.history.written()):
                notices.print(f"Nobody in these games is called {quoted(spelling)} yet.")
        if as_json:
            print_json(list(home.history.written(bots=bots)))
            return
        table = Table("Game", "Date", "Scores (* won)", box=None)
        for game in home.history.written(bots=bots):
            scores = (
                f"{name} {game['scores'][player]}{'*' * (player in game['winners'])}"
                for player, name in enumerate(game["players"])
            )
            unfinished = "" if game["finished"] else " (unfinished)"
            table.add_row(game["id"], game.get("date", "")[:10], ", ".join(scores) + unfinished)
    console().print(
        table if table.rows else "No games yet. Play one, or bring some in with: ohhell import FILE"
    )
