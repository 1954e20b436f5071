from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, Any

from typer import Option

from ohhell.cli.commands.history import name_damaged
from ohhell.cli.common import BotsOption, JsonOption, console, open_services, print_json
from ohhell.core.errors import OhHellError
from ohhell.core.names import name_key
from ohhell.text.words import count, quoted

if TYPE_CHECKING:
    from rich.table import Table

Json = dict[str, Any]
_LEANS = {"over": "bids too high", "under": "bids too low", None: None}
_BAR = 20


def run(
    player: Annotated[str | None, Option(metavar="NAME", help="All about one player.")] = None,
    bots: BotsOption = True,
    as_json: JsonOption = False,
) -> None:
    """Wins, ratings, bids made and records, over all the games in the history."""
    with closing(open_services()) as services:
        figures = services.history.statistics(bots=bots)
        spellings = services.history.spellings()
    name_damaged(figures["damaged"])
    if player is not None:
        players = [_find(figures["players"], player, spellings.name_for(player))]
        who = players[0]["name"], players[0]["bot"]
        records = [each for each in figures["records"] if (each["name"], each["bot"]) == who]
        figures = {**figures, "players": players, "records": records}
    if as_json:
        print_json(figures)
        return
    out = console()
    if not figures["players"]:
        out.print("No games yet. Play one, or bring in old sheets with: ohhell import FILE")
        return
    bar = "█" if out.encoding.startswith("utf") else "#"
    if player is None:
        out.print(f"{count(figures['games'], 'game')}, {count(figures['rounds'], 'round')}\n")
    out.print(_standings(figures["players"]))
    for part in () if player is None else _details(figures["players"][0], bar):
        out.print("", part, sep="\n")
    if figures["records"]:
        rows = ((r["title"], r["name"], r["value"], r["game"]) for r in figures["records"])
        out.print("", _table(("Record", "Held by", "", "Game"), rows, words=(0, 1, 3)))
    if player is None:
        out.print("\nFor more about one player: ohhell stats --player NAME", style="dim")


def _find(players: Sequence[Json], name: str, merged_into: str) -> Json:
    from difflib import get_close_matches

    # People come last, so that they win a name that a bot also has.
    known = {name_key(each["name"]): each for each in sorted(players, key=lambda p: not p["bot"])}
    wanted = name_key(name)
    if found := known.get(wanted) or known.get(name_key(merged_into)):
        return found
    nearest = get_close_matches(wanted[:100], known, n=1)
    hint = f"Did you mean {known[nearest[0]]['name']!r}?" if nearest else "See: ohhell stats"
    raise OhHellError(f"Nobody called {quoted(name)} is in these games. {hint}")


def _table(
    headings: Sequence[str], rows: Iterable[Sequence[object]], words: Sequence[int] = (0,)
) -> "Table":
    """The columns in `words` line up on the left, and the rest are numbers."""
    from rich.table import Table
    from rich.text import Text

    table = Table(box=None, pad_edge=False)
    for at, heading in enumerate(headings):
        table.add_column(heading, justify="left" if at in words else "right", overflow="fold")
    for row in rows:
        table.add_row(*(Text("-" if cell is None else str(cell)) for cell in row))
    return table


def _shown(number: float | None, form: str) -> str | None:
    return None if number is None else format(number, form)


def _standings(players: Sequence[Json]) -> "Table":
    rows = (
        (
            each["name"],
            _shown(each["rating"], "z.1f"),
            each["games"],
            each["wins"],
            _shown(each["bids"]["share"], ".0%"),
            _shown(each["dealing"]["cost"], "z.1f"),
            _LEANS[each["habit"]["leans"]],
        )
        for each in players
    )
    headings = ("Player", "Rating", "Games", "Wins", "Bids made", "Dealing costs", "Habit")
    return _table(headings, rows, words=(0, 6))


def _details(player: Json, bar: str) -> Iterator["Table | str"]:
    habit, streaks, dealing = player["habit"], player["streaks"], player["dealing"]
    yield (
        f"Bid too high {count(habit['overbid'], 'time')}, and too low "
        f"{count(habit['underbid'], 'time')}.\n"
        f"Best runs: {count(streaks['wins'], 'win')}, and {count(streaks['made'], 'bid')} made."
    )
    if lost := player["points_lost"]:
        games = ", ".join(f"{each['lost']:.0f}" for each in lost[-20:])
        yield f"Points lost to errors in reviewed games, oldest first: {games}."
    groups = {
        "Cards": [(each["cards"], each) for each in player["by_cards"]],
        "Turn to bid": [(each["seat"], each) for each in player["by_seat"]],
        "Dealer": [("yes", dealing["as_dealer"]), ("no", dealing["otherwise"])],
    }
    for heading, tallies in groups.items():
        rows = [
            (
                label,
                tally["rounds"],
                f"{tally['average_points']:z.1f}",
                f"{tally['share']:.0%}",
                bar * round(_BAR * tally["share"]),
            )
            for label, tally in tallies
            if tally["rounds"]
        ]
        if rows:
            yield _table((f"{heading:11}", "Rounds", "Points each", "Made", ""), rows, (0, 4))
    if rivals := player["head_to_head"]:
        met = ((each["name"], each["ahead"], each["behind"], each["level"]) for each in rivals)
        yield _table(("Against", "Ahead", "Behind", "Level"), met)
