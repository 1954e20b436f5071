from collections.abc import Iterable
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ohhell.cli.common import BotsOption, JsonOption, console, open_services, print_json
from ohhell.core.days import local_day
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.text.words import quoted

if TYPE_CHECKING:
    from ohhell.services.history.service import History


def run(
    bots: BotsOption = True,
    delete: Annotated[str | None, Option(metavar="ID", help="Delete this game.")] = None,
    deleted: Annotated[bool, Option("--deleted", help="List the deleted games instead.")] = False,
    restore: Annotated[str | None, Option(metavar="ID", help="Bring a deleted game back.")] = None,
    merge: Annotated[
        str | None,
        Option(metavar="OLD=NEW", help="Count one spelling as another. OLD= parts them again."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """List the games that have been played, oldest first."""
    damaged: list[str] = []
    with closing(open_services()) as services:
        if delete:
            services.history.set_deleted(delete, True)
            console(stderr=True).print(f"Deleted. To undo that: ohhell history --restore {delete}")
        if restore:
            services.history.set_deleted(restore, False)
        if merge:
            _merge(services.history, merge)
        games = services.history.written(bots=bots, deleted=deleted, damaged=damaged)
        if as_json:
            print_json(list(games))
        else:
            _print_games(services.history.respelt(games), deleted)
    name_damaged(damaged, deleted=deleted)


def name_damaged(game_ids: Iterable[str], *, deleted: bool = False) -> None:
    for game_id in game_ids:
        advice = "" if deleted else f" To delete it: ohhell history --delete {game_id}"
        notice = f"Game {game_id} is damaged, and is left out.{advice}"
        console(stderr=True).print(notice, style="yellow", soft_wrap=True)


def _merge(history: "History", pair: str) -> None:
    spelling, equals, name = pair.partition("=")
    if not equals:
        raise OhHellError("Write --merge as OLD=NEW, such as --merge Bjorn=Björn.")
    history.merge(spelling, name or None)
    known = (name_key(player) for game in history.written() for player in game["players"])
    if name_key(spelling) not in known:
        console(stderr=True).print(f"Nobody in these games is called {quoted(spelling)} yet.")


def _print_games(games: Iterable[dict[str, Any]], deleted: bool) -> None:
    from rich.table import Column, Table

    table = Table(Column("Game", no_wrap=True), "Date", "Scores (* won)", box=None)
    for game in games:
        scores = (
            f"{name} {game['scores'][player]}{'*' * (player in game['winners'])}"
            + " (left)" * (player in game.get("withdrawn", ()))
            for player, name in enumerate(game["players"])
        )
        remark = "" if game["winners"] else " (no winner)" if game["finished"] else " (unfinished)"
        table.add_row(game["id"], local_day(game.get("date")), ", ".join(scores) + remark)
    out = console()
    if table.rows:
        out.print(table)
        if deleted:
            out.print("To bring one back: ohhell history --restore ID", style="dim")
    elif deleted:
        out.print("There are no deleted games to list.")
    else:
        out.print("No games yet. Play one, or bring some in with: ohhell import FILE")
