"""A daily deal's result, in the terminal."""

from rich.console import Console

from ohhell.same_cards.comparing import Comparison
from ohhell.text import quantities
from ohhell.text.message import Message


def print_daily_result(out: Console, result: Comparison) -> None:
    out.print()
    for each in result.rounds:
        line = Message(
            "daily_round",
            "With {cards} you scored {own}, and Master {other}. {parting}",
            cards=quantities.cards(each.cards),
            own=each.own.points,
            other=each.other.points,
            parting=each.parting,
        )
        out.print(str(line))
    if result.about_the_bots:
        out.print(str(result.about_the_bots))
    out.print("", *map(str, result.to_paste), sep="\n")
