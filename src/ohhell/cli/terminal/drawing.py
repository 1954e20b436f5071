"""Cards and score sheets, drawn in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ohhell.core.cards import SUIT_SIGNS, Card, ten_as_10
from ohhell.core.sheet import Sheet
from ohhell.text.words import count, listing


def cards_text(console: Console, cards: Iterable[Card]) -> Text:
    signs = console.encoding.startswith("utf")
    return Text(" ").join(
        Text(card.face if signs else ten_as_10(card), "bold red" if card.suit in "DH" else "bold")
        for card in cards
    )


def print_sheet(console: Console, sheet: Sheet) -> None:
    """The paper sheet: under each name a bid and a running total."""
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False, show_edge=False)
    table.add_column("Cards", justify="right")
    for name in sheet.players:
        table.add_column(Text(name), justify="right", overflow="fold")
    signs = SUIT_SIGNS if console.encoding.startswith("utf") else {}
    width = max(len(str(total)) for totals in sheet.running_totals for total in totals)
    for line, totals in zip(sheet.lines, sheet.running_totals[1:], strict=True):
        cells = [Text()] * len(sheet.players)
        for seat, player in enumerate(line.seats):
            bid, took = line.bids[seat], line.tricks[seat]
            mark = " " if took is None or line.made(seat) else "x"
            cells[player] = Text.assemble(
                (f"{'' if bid is None else bid}{mark}", "red" if mark == "x" else "green"),
                f" {totals[player]:>{width}}",
            )
        table.add_row(f"{line.cards} {signs.get(line.trump or '', ' ')}", *cells)
    console.print(table)
    console.print("Under each name: the bid (x if missed) and the total.", style="dim")
    for player in sheet.withdrawn:
        console.print(f"{sheet.players[player]} left, and so keeps a total but does not win.")
    if sheet.winners:
        names = listing(sheet.players[player] for player in sheet.winners)
        verb = "wins" if len(sheet.winners) == 1 else "share the win"
        points = count(sheet.totals[sheet.winners[0]], "point")
        console.print(f"{names} {verb} with {points}.", style="bold")
    elif sheet.is_over:
        console.print("The game is over, and nobody wins.", style="bold")
