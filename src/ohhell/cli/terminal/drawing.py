"""Cards and score sheets, drawn in the terminal."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from ohhell.core.cards import SUIT_SIGNS, Card, card_face, rank_letters, suit_name
from ohhell.core.extras import extras
from ohhell.core.play.tabletop import UNNAMED, Move
from ohhell.core.sheet import Sheet
from ohhell.text import quantities
from ohhell.text.message import Message, listed, sentences


def has_signs(console: Console) -> bool:
    return console.encoding.startswith("utf")


def bar(console: Console, length: float) -> str:
    return ("█" if has_signs(console) else "#") * round(length)


def cards_text(console: Console, cards: Iterable[Card]) -> Text:
    """With the reader's own letters on the court cards."""
    return Text(" ").join(
        Text(
            str(card_face(card) if has_signs(console) and card.suit else rank_letters(card)),
            "bold red" if card.suit in ("D", "H") else "bold",
        )
        for card in cards
    )


def move_text(console: Console, move: Move | None) -> str:
    if not isinstance(move, str):
        return "" if move is None else str(move)
    return str(suit_name(move) if move in SUIT_SIGNS else cards_text(console, [Card(move)]))


def trump_words(trump: str | None) -> Message:
    if trump == UNNAMED:
        return Message("highest_bidder_names_trump", "The highest bidder names trump.")
    if trump:
        return Message("trump_is", "Trump is {suit}.", suit=suit_name(trump))
    return Message("there_is_no_trump", "There is no trump.")


def print_sheet(console: Console, sheet: Sheet) -> None:
    """The paper sheet: under each name a bid and a running total."""
    table = Table(box=box.SIMPLE_HEAD, collapse_padding=True, pad_edge=False, show_edge=False)
    table.add_column(str(Message("cards_column", "Cards")), justify="right", overflow="fold")
    for name in sheet.players:
        table.add_column(Text(name), justify="right", overflow="fold")
    signs = SUIT_SIGNS if has_signs(console) else {}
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
            story = sentences(*said)
            note = Message("in_round", "Round {number}: {story}", number=number, story=story)
            console.print(str(note))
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
