"""`ohhell odds --table`: the chart in the terminal, as JSON or as CSV."""

from itertools import product
from pathlib import Path

from ohhell.cli.output import console, print_json, write_csv
from ohhell.core.cards import Card, rank_letters
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.odds import grid
from ohhell.odds.words import chart_caption, per_hundred
from ohhell.text.message import Counted, Message

_TITLES = {
    (True, False): Message("odds_table_trump_following", "Trump, following"),
    (True, True): Message("odds_table_trump_leading", "Trump, leading"),
    (False, False): Message("odds_table_others_following", "Other suits, following"),
    (False, True): Message("odds_table_others_leading", "Other suits, leading"),
}
"""By whether the card is a trump, and whether it leads."""
_KEY = Message(
    "odds_table_key", "The chance of the trick in percent, by the number of players. * means bid 1."
)


def show_table(
    rules: Rules, players: str | None, turned: str | None, output: Path | None, as_json: bool
) -> None:
    if output and output.suffix.lower() != ".csv":
        raise OhHellError(
            Message(
                "odds_table_is_csv",
                "{file} must end in .csv. For a picture, use: ohhell chart -o FILE",
                file=output,
            )
        )
    card = Card(turned) if turned else None
    cells = grid.cells(rules, grid.parse_players(players) if players else None, card)
    rows = [cell._asdict() | {"chance": float(cell.chance)} for cell in cells]
    if output:
        write_csv(output, rows)
    if as_json:
        print_json(rows)
    elif output:
        print(
            Counted(
                "wrote_cells",
                "Wrote {count} cell to {file}.",
                "Wrote {count} cells to {file}.",
                count=len(cells),
                file=output,
            )
        )
    else:
        _print_panels(cells, chart_caption(rules, card))


def _print_panels(cells: list[grid.Cell], caption: Message) -> None:
    from rich.columns import Columns
    from rich.table import Table
    from rich.text import Text

    sizes = sorted({cell.players for cell in cells})
    texts = {
        (cell.trump, cell.lead, cell.rank, cell.players): Text(
            per_hundred(cell.chance) + "*"[: cell.bid].ljust(1),
            "bold green" if cell.bid else "red",
        )
        for cell in cells
    }
    panels = []
    for trump, lead in product(sorted({cell.trump for cell in cells}, reverse=True), (False, True)):
        panel = Table("", title=str(_TITLES[trump, lead]), box=None, padding=0, caption=" ")
        for size in sizes:
            panel.add_column(f"{size} ", justify="right", width=5)
        for rank in grid.rows_of(cells, trump=trump):
            panel.add_row(
                str(rank_letters(rank)), *(texts.get((trump, lead, rank, n), "") for n in sizes)
            )
        panels.append(panel)
    out = console()
    for pair in (panels[:2], panels[2:]):
        out.print(Columns(pair, padding=(0, 3)))
    out.print(f"{_KEY}\n{caption}")
