import os
from contextlib import closing
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from ohhell.cli.common import JsonOption, console, open_services, print_json, progress_bar
from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.text.words import count

Json = dict[str, Any]


def run(
    game: Annotated[
        str, Argument(metavar="FILE|ID", help="A record, or a game's id from ohhell history.")
    ],
    seed: Annotated[int, Option(help="The same seed gives the same review.")] = 0,
    everything: Annotated[bool, Option("--all", help="List the inaccuracies too.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Mistakes and luck in a finished game."""
    from ohhell.core.refusals import NotFound
    from ohhell.services.coach.reviews import record_to_review

    if Path(game).exists() or Path(game).suffix:
        review = _work_out(Record.load(game), seed)
    else:
        with closing(open_services()) as services:
            try:
                record = record_to_review(services, game)
            except NotFound:
                raise OhHellError(f"{game} is no file, nor a game in: ohhell history") from None
            if seed:  # Only the usual review is kept, so that a seed still repeats.
                review = _work_out(record, seed)
            elif kept := services.reviews.kept(record):
                review = kept
            else:
                review = _work_out(record, seed)
                services.reviews.keep(record, review)
    if as_json:
        print_json(review)
    else:
        _print(review, everything)


def _work_out(record: Record, seed: int) -> Json:
    from ohhell.services.coach.reviews import work_out
    from ohhell.services.runtime.workers import Workers

    workers = Workers(os.cpu_count() or 1)
    with closing(workers), progress_bar("Reviewing", len(record.rounds)) as advance:
        return work_out(record, workers, seed, lambda: advance("round by round"))


def _print(review: Json, everything: bool) -> None:
    from rich.table import Table

    out, players = console(), review["players"]
    if "words" in players[0]:
        out.print("This game was played with real cards, so only the bids can be judged.\n")
        for each in players:
            out.print(f"{each['name']}: {each['words']}")
        return
    marks = ("blunder", "mistake", *["inaccuracy"] * everything)
    for each in (each for each in review["decisions"] if each["mark"] in marks):
        when = f"trick {each['trick'] + 1}" if each["phase"] == "playing" else each["phase"]
        out.print(
            f"Round {each['round']}, {when}: {players[each['player']]['name']}'s {each['mark']}, "
            f"{each['move']} instead of {each['better']}, cost {each['cost']:.1f}.",
            style="bold",
        )
        out.print(f"  {each['reason']}")
    table = Table("Player", box=None, pad_edge=False)
    for heading in ("Score", "Luck", "Lost", "Inaccuracies", "Mistakes", "Blunders"):
        table.add_column(heading, justify="right")
    for each in players:
        counts = (str(each[key]) for key in ("inaccuracies", "mistakes", "blunders"))
        figures = str(each["score"]), f"{each['luck']:+z.1f}", f"{each['lost']:.1f}"
        table.add_row(each["name"], *figures, *counts)
    out.print("", table, sep="\n")
    for each in players:
        if moves := each.get("stand_in_moves"):
            out.print(f"Not judged: {count(moves, 'move')} by {each['name']}'s stand-in.")
    out.print("Luck is what no decision explains. Lost is what clear errors cost.", style="dim")
