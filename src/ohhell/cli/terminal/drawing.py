"""Cards and score sheets, drawn in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ohhell.core.cards import SUIT_SIGNS, Card, ten_as_10
from ohhell.core.extras import extras
from ohhell.core.sheet import Sheet
from ohhell.text import quantities
from ohhell.text.message import Message, listed, sentences


def cards_text(console: Console, cards: Iterable[Card]) -> Text:
    signs = console.encoding.startswith("utf")
    return Text(" ").join(
        Text(
            card.face if signs else ten_as_10(card),
            "bold red" if card.suit in ("D", "H") else "bold",
        )
        for card in cards
    )


def print_sheet(console: Console, sheet: Sheet) -> None:
    """The paper sheet: under each name a bid and a running total."""
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False, show_edge=False)
    table.add_column(str(Message("cards_column", "Cards")), justify="right")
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
    legend = Message(
        "terminal_sheet_legend", "Under each name: the bid (x if missed) and the total."
    )
    console.print(str(legend), style="dim")
    for number in range(1, sheet.rounds_begun + 1):
        if said := list(extras(sheet, number, sheet.players)):
            console.print(
                str(
                    Message(
                        "in_round", "Round {number}: {story}", number=number, story=sentences(*said)
                    )
                )
            )
    for player in sheet.withdrawn:
        left = Message(
            "left_and_does_not_win",
            "{name} left, and so keeps a total but does not win.",
            name=sheet.players[player],
        )
        console.print(str(left))
    if sheet.is_over:
        console.print(str(_result(sheet)), style="bold")


def _result(sheet: Sheet) -> Message:
    if not sheet.winners:
        return Message("over_with_no_winner", "The game is over, and nobody wins.")
    names = listed(sheet.players[player] for player in sheet.winners)
    points = quantities.points(sheet.totals[sheet.winners[0]])
    if len(sheet.winners) == 1:
        return Message("wins_with", "{name} wins with {points}.", name=names, points=points)
    return Message(
        "share_the_win_with", "{names} share the win with {points}.", names=names, points=points
    )
