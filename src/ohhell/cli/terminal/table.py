"""One person's seat at a table, in the terminal."""

import secrets

from rich.console import Console
from rich.text import Text

from ohhell.cli.terminal.drawing import cards_text, print_sheet
from ohhell.coach.advice import advise, doing
from ohhell.core import fields
from ohhell.core.cards import SUIT_NAMES, Card, ten_as_10
from ohhell.core.errors import IllegalMove
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import UNNAMED, Move
from ohhell.services.tables.service import Tables
from ohhell.table.state import Table
from ohhell.text.words import count, listing

HELP = "Type a bid or a card, such as 2 or QH. You can also type hint, sheet or quit."


class Quit(Exception):
    """The player has had enough for now."""


class TerminalTable:
    def __init__(self, tables: Tables, table: Table, token: str, out: Console) -> None:
        self._tables, self._table, self._token, self._out = tables, table, token, out
        self._seat = 0
        self._names = table.names

    def play(self) -> Table:
        """Play to the end of the game."""
        self._out.print(HELP)
        self._tell_deal()
        while not self._table.is_over:
            before = self._table.started
            if not self._tables.move_bot(self._table.id):
                move = self._ask(before.position(self._seat))
                command = {"type": "move", "turn": self._table.turn(self._seat), "move": move}
                self._tables.obey(
                    self._table.id, self._token, {"id": secrets.token_hex(8), **command}
                )
            self._table = self._tables.get(self._table.id)
            after = self._table.started
            ended = len(after.finished) > len(before.finished)
            self._tell_move(before.in_hand(), after.finished[-1] if ended else after.in_hand())
            if ended:
                self._tell_points(after.finished[-1])
            if ended and not after.is_over:
                self._tell_deal()
        self._out.print()
        return self._table

    def _ask(self, position: Position) -> Move:
        self._tell_position(position)
        prompts = {
            "bidding": f"Your bid ({listing(position.legal, 'or')})",
            "naming": "Name trump (C, D, H or S)",
            "playing": f"Your card ({' '.join(ten_as_10(str(move)) for move in position.legal)})",
        }
        forced = str(position.legal[0]) if len(position.legal) == 1 else ""
        hint = ", or just Enter" if forced else ""
        while True:
            typed = self._out.input(Text(f"{prompts[position.phase]}{hint}: ", "bold")).strip()
            match typed.lower() or forced:
                case "" | "?" | "help":
                    self._out.print(HELP)
                case "hint":
                    self._tell_hint(position)
                case "sheet":
                    print_sheet(self._out, self._table.started.sheet)
                case "quit":
                    raise Quit
                case _:
                    try:
                        return position.checked(fields.numeral(typed or forced), position.hand)
                    except IllegalMove as reason:
                        self._out.print(str(reason), style="yellow")

    def _tell_hint(self, position: Position) -> None:
        with self._out.status("Thinking. The very first time, this can take a minute."):
            advice = advise(position, names=self._names)
        best = advice.moves[0]
        self._out.print(
            f"The coach would {doing(position, best.move)}.", best.reason, *advice.notes
        )

    def _tell_deal(self) -> None:
        game = self._table.started
        round_, number = game.in_hand(), len(game.finished) + 1
        of = f" of {len(game.finished) + len(game.sheet.to_come)}" if game.sheet.to_come else ""
        self._out.rule(Text(f"Round {number}{of}: {count(round_.cards, 'card')}"))
        self._out.print(f"{self._names[round_.dealer]} deals.", _trump(round_.trump), end=" ")
        turned = round_.turned or round_.deal.dealers_card
        self._out.print(*(("Turned up:", self._cards(turned)) if turned else ()))

    def _tell_position(self, position: Position) -> None:
        bids = [(seat, bid) for seat, bid in enumerate(position.bids) if bid is not None]
        if bids:
            standing = (f"{self._names[seat]} {position.taken[seat]}/{bid}" for seat, bid in bids)
            self._out.print(
                f"Taken/bid: {', '.join(standing)}.", _trump(position.trump), style="dim"
            )
        for seat, cards in enumerate(position.shown):
            if cards and seat != position.seat:
                self._out.print(f"{self._names[seat]} holds", self._cards(*cards))
        if position.trick.plays:
            self._out.print("On the table:", self._cards(*(c for _, c in position.trick.plays)))
        if position.hand:
            self._out.print("Your hand:", self._cards(*position.hand))

    def _tell_move(self, before: Round, after: Round) -> None:
        heard = before.bids_seen_by(self._seat)
        for seat in after.bidding_order:
            if (bid := after.bids_seen_by(self._seat)[seat]) != heard[seat]:
                self._out.print(f"  {self._names[seat]} bids {bid}.")
        if before.phase == "bidding" and after.phase != "bidding":
            over = sum(bid or 0 for bid in after.bids) - after.cards
            side = "overbid" if over > 0 else "underbid"
            self._out.print(f"The table is {side} by {abs(over)}." if over else "The bids add up.")
        if before.trump != after.trump:
            self._out.print(
                f"  {self._names[after.highest_bidder]} names trump.", _trump(after.trump)
            )
        for seat, card in after.plays[len(before.plays) :]:
            self._out.print(f"  {self._names[seat]} plays", self._cards(card))
        if len(after.tricks) > len(before.tricks):
            self._out.print(
                f"{self._names[after.tricks[-1].winner]} takes the trick.", style="bold"
            )
        for seat, name in enumerate(self._names):
            if after.busted(seat) and not before.busted(seat):
                cry = f"{after.rules.game_name}! {name} has missed a bid of {after.bids[seat]}."
                self._out.print(cry, style="bold red")

    def _tell_points(self, round_: Round) -> None:
        results = zip(self._names, round_.points, self._table.started.sheet.totals, strict=True)
        scores = (f"{name} {total} ({points:+})" for name, points, total in results)
        self._out.print(f"Scores: {', '.join(scores)}")

    def _cards(self, *cards: Card) -> Text:
        return cards_text(self._out, cards)


def _trump(trump: str | None) -> str:
    if trump == UNNAMED:
        return "The highest bidder names trump."
    return f"Trump is {SUIT_NAMES[trump]}." if trump else "There is no trump."
