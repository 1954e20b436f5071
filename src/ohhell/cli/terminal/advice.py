"""The coach's advice, in the terminal."""

from rich.console import Console
from rich.table import Table

from ohhell.cli.terminal.drawing import bar, move_text
from ohhell.cli.terminal.plain_table import plain_table, shown
from ohhell.coach.advice import AdviceView, AdvisedMoveView
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.message import Message

BAR = 30
MOVE_HEADINGS = {
    "bidding": Message("advice_bid", "Bid"),
    "naming": Message("advice_trump", "Trump"),
    "playing": Message("advice_card", "Card"),
}


def print_advice(out: Console, position: Position, advice: AdviceView) -> None:
    best = advice.moves[0]
    if len(advice.moves) == 1:
        out.print(*map(str, advice.notes), str(best.reason))
        return
    out.print(_moves(out, position, advice))
    for note in advice.notes:
        out.print(f"\n{note}", style="bold")
    out.print(f"\n{best.detail}")
    if len(best.cards) > 1:
        title = Message("advice_cards_title", "Each card's chance of a trick:")
        chances = (
            f"{move_text(out, card)} {_chance(chance)}" for card, chance in best.cards.items()
        )
        out.print(f"\n{title}\n{', '.join(chances)}")
    if position.phase == "bidding":
        _print_tricks(out, best)


def _chance(tricks: float) -> Message | str:
    """The copies of a card can take more than one between them."""
    if tricks <= 1:
        return percent(tricks)
    return Message("advice_tricks_from_copies", "{tricks:.1f} tricks", tricks=tricks)


def _moves(out: Console, position: Position, advice: AdviceView) -> Table:
    ranks, late = [each.rank for each in advice.moves], advice.moves[0].win is not None
    headings = (
        MOVE_HEADINGS[position.phase],
        Message("advice_points", "Points"),
        Message("advice_make", "Make"),
        *[Message("advice_win", "Win")] * late,
        Message("advice_why", "Why"),
    )
    rows = (
        (
            f"{each.rank}{'=' * (ranks.count(each.rank) > 1)}",
            move_text(out, each.move),
            shown(each.points, "z.1f"),
            percent(each.make),
            *[percent(each.win or 0)] * late,
            each.reason,
        )
        for each in advice.moves
    )
    return plain_table(("", *headings), rows, words=(0, 1, len(headings)))


def _print_tricks(out: Console, bid: AdvisedMoveView) -> None:
    title = Message(
        "advice_tricks_title", "The tricks that you take, having bid {bid}:", bid=bid.move
    )
    out.print(f"\n{title}")
    for tricks, chance in enumerate(bid.tricks):
        if chance >= 0.005:
            out.print(f"{tricks:3} {shown(chance, '4.0%')} {bar(out, BAR * chance)}")
