"""One person's seat at a table, in the terminal."""

import secrets

from rich.console import Console
from rich.text import Text

from ohhell.cli.output import thinking
from ohhell.cli.terminal.drawing import print_sheet
from ohhell.cli.terminal.game.commentary import Commentary
from ohhell.cli.terminal.game.typed_moves import EXAMPLE, move_typed
from ohhell.coach.advice import advice_on
from ohhell.coach.notes import coach_would
from ohhell.core.cards import rank_letters
from ohhell.core.errors import IllegalMove
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.services.tables.service import Tables
from ohhell.table import events
from ohhell.table.commands import MakeMove
from ohhell.table.decisions import SAME_FOR_EVERYONE
from ohhell.table.state import Table
from ohhell.text.message import Message, dated, listed

SEAT = 0
_HINT = Message("word_for_hint", "hint")
_SHEET = Message("word_for_sheet", "sheet")
_QUIT = Message("word_for_quit", "quit")


class Quit(Exception):
    """The player has had enough for now."""


class TerminalTable:
    def __init__(self, tables: Tables, table: Table, token: str, out: Console) -> None:
        self._tables, self._table, self._token, self._out = tables, table, token, out
        self._help = str(_help(with_hints=not table.set_cards))
        self._tell = Commentary(out, table.names, SEAT)

    def play(self) -> Table:
        """Play to the end of the game."""
        if isinstance(daily := self._table.occasion, events.Daily):
            first = Message("daily_first_try", "The daily deal of {day}", day=dated(daily.day))
            later = Message(
                "daily_practice", "The daily deal of {day}, for practice", day=dated(daily.day)
            )
            self._out.print(str(first if daily.counts else later))
        self._out.print(self._help)
        self._tell.deal(self._table.started)
        while not self._table.is_over:
            before = self._table.started
            with thinking():
                a_bot_moved = self._tables.move_bot(self._table.id)
            if not a_bot_moved:
                move, turn = self._ask(before.position(SEAT)), self._table.turn(SEAT)
                command = MakeMove(id=secrets.token_hex(8), turn=turn, move=move)
                self._tables.obey(self._table.id, self._token, command)
            self._table = self._tables.get(self._table.id)
            after = self._table.started
            ended = len(after.finished) > len(before.finished)
            self._tell.move(before.in_hand(), after.finished[-1] if ended else after.in_hand())
            if ended:
                self._tell.points(after)
            if ended and not after.is_over:
                self._tell.deal(after)
        self._out.print()
        return self._table

    def _ask(self, position: Position) -> Move:
        self._tell.position(position)
        forced = str(position.legal[0]) if len(position.legal) == 1 else ""
        english = {str(word).casefold(): word.template for word in (_HINT, _SHEET, _QUIT)}
        while True:
            typed = self._out.input(Text(f"{_prompt(position)} ", "bold")).strip() or forced
            match english.get(typed.casefold(), typed.casefold()):
                case "" | "?" | "help":
                    self._out.print(self._help)
                case "hint":
                    self._tell_hint(position)
                case "sheet":
                    print_sheet(self._out, self._table.started.sheet)
                case "quit" | "exit":
                    raise Quit
                case _:
                    try:
                        return move_typed(position, typed)
                    except IllegalMove as reason:
                        self._out.print(str(reason), style="yellow")

    def _tell_hint(self, position: Position) -> None:
        if self._table.set_cards:
            self._out.print(str(SAME_FOR_EVERYONE), style="yellow")
            return
        with thinking():
            advice = advice_on(position, self._table.names)
        best = advice.moves[0]
        self._out.print(*map(str, (coach_would(position, best.move), best.reason, *advice.notes)))


def _help(*, with_hints: bool) -> Message:
    return Message(
        "what_to_type",
        "Type a bid or a card, such as 2 or {example}. You can also type {words}.",
        example=EXAMPLE,
        words=listed((_HINT, _SHEET, _QUIT) if with_hints else (_SHEET, _QUIT), "or"),
    )


def _prompt(position: Position) -> Message:
    forced = len(position.legal) == 1
    if position.phase == "naming":
        return Message("prompt_trump", "Name trump (C, D, H or S):")
    if position.phase == "bidding":
        bids = listed(position.legal, "or")
        if forced:
            return Message("prompt_only_bid", "Your bid ({bids}), or just Enter:", bids=bids)
        return Message("prompt_bid", "Your bid ({bids}):", bids=bids)
    cards = " ".join(str(rank_letters(str(move))) for move in position.legal)
    if forced:
        return Message("prompt_only_card", "Your card ({cards}), or just Enter:", cards=cards)
    return Message("prompt_card", "Your card ({cards}):", cards=cards)
