"""A game told line by line, as one seat sees it."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ohhell.cli.terminal.drawing import cards_text, trump_words
from ohhell.core.cards import Card
from ohhell.core.extras import extras
from ohhell.core.play.game import Game
from ohhell.core.play.position import Position
from ohhell.core.play.round import Round
from ohhell.core.play.tabletop import UNNAMED
from ohhell.text import quantities
from ohhell.text.message import Message, sentences

_CARDS = "\0"
"""Holds the place of the cards in a sentence, since they are drawn in colour. No name has it."""
_DEALER_NAMES = Message("dealer_names_trump", "The dealer names trump.")


class Commentary:
    def __init__(self, out: Console, names: Sequence[str], seat: int) -> None:
        self._out, self._names, self._seat = out, names, seat

    def deal(self, game: Game) -> None:
        round_, number = game.in_hand(), len(game.finished) + 1
        title = Message("round_title", "Round {number}: {cards}")
        if game.sheet.to_come:
            title = Message("round_of_title", "Round {number} of {last}: {cards}")
        last, cards = len(game.finished) + len(game.sheet.to_come), quantities.cards(round_.cards)
        self._out.rule(Text(str(title.filled(number=number, last=last, cards=cards))))
        deals = Message("name_deals", "{name} deals.", name=self._names[round_.dealer])
        is_dealers = round_.dealer_names and round_.trump == UNNAMED
        trump = _DEALER_NAMES if is_dealers else trump_words(round_.trump)
        if turned := round_.face_up:
            shown = Message("turned_up", "Turned up: {cards}", cards=_CARDS)
            self._show(sentences(deals, trump, shown), [turned])
        else:
            self._say(sentences(deals, trump))
        if round_.is_blind:
            self._say(
                Message("round_is_blind", "This round is blind: you see your cards after the bids.")
            )
        if round_.multiplier > 1:
            times = Message(
                "note_multiplied",
                "This round's points count {factor} times.",
                factor=round_.multiplier,
            )
            self._say(times)

    def position(self, position: Position) -> None:
        if bids := [(seat, bid) for seat, bid in enumerate(position.bids) if bid is not None]:
            standing = (f"{self._names[seat]} {position.taken[seat]}/{bid}" for seat, bid in bids)
            taken = Message("taken_of_bids", "Taken/bid: {list}.", list=", ".join(standing))
            self._say(sentences(taken, trump_words(position.trump)), "dim")
        for seat, cards in enumerate(position.shown):
            if cards and seat != position.seat:
                name = self._names[seat]
                self._show(
                    Message("name_holds", "{name} holds {cards}", name=name, cards=_CARDS), cards
                )
        if played := [card for _, card in position.trick.plays]:
            self._show(Message("on_the_table", "On the table: {cards}", cards=_CARDS), played)
        if position.hand:
            self._show(Message("your_hand_is", "Your hand: {cards}", cards=_CARDS), position.hand)

    def move(self, before: Round, after: Round) -> None:
        heard, names = before.bids_seen_by(self._seat), self._names
        for seat in after.bidding_order:
            if (bid := after.bids_seen_by(self._seat)[seat]) != heard[seat]:
                bids = Message("name_bids", "{name} bids {bid}.", name=names[seat], bid=bid)
                self._out.print(f"  {bids}")
        if before.phase == "bidding" and after.phase != "bidding":
            self._say(_balance(sum(bid or 0 for bid in after.bids) - after.cards))
        if before.trump != after.trump:
            namer = after.dealer if after.dealer_names else after.highest_bidder
            named = Message("name_names_trump", "{name} names trump.", name=names[namer])
            self._out.print(f"  {sentences(named, trump_words(after.trump))}")
        for seat, card in after.plays[len(before.plays) :]:
            plays = Message("name_plays", "{name} plays {card}", name=names[seat], card=_CARDS)
            self._show(plays, [card], indent="  ")
        if len(after.tricks) > len(before.tricks):
            if twins := list(dict.fromkeys(card for _, card in after.tricks[-1].cancelled)):
                self._show(
                    Message("twins_cancelled", "Cancelled by its twin: {cards}", cards=_CARDS),
                    twins,
                )
            winner = names[after.tricks[-1].winner]
            self._say(Message("name_takes_trick", "{name} takes the trick.", name=winner), "bold")
        for seat, name in enumerate(names):
            if after.busted(seat) and not before.busted(seat):
                cry = Message(
                    "bid_missed_cry",
                    "{game}! {name} has missed a bid of {bid}.",
                    game=after.rules.game_name,
                    name=name,
                    bid=after.bids[seat],
                )
                self._say(cry, "bold red")

    def points(self, game: Game) -> None:
        results = zip(self._names, game.finished[-1].points, game.sheet.totals, strict=True)
        scores = ", ".join(f"{name} {total} ({points:+})" for name, points, total in results)
        self._say(Message("scores_are", "Scores: {list}", list=scores))
        for extra in extras(game.sheet, len(game.finished), self._names):
            self._say(extra)

    def _say(self, message: Message, style: str | None = None) -> None:
        self._out.print(str(message), style=style)

    def _show(self, message: Message, cards: Sequence[Card], indent: str = "") -> None:
        before, _, after = str(message).partition(_CARDS)
        self._out.print(Text.assemble(indent, before, cards_text(self._out, cards), after))


def _balance(over: int) -> Message:
    if over > 0:
        return Message("table_overbid", "The table is overbid by {by}.", by=over)
    if over < 0:
        return Message("table_underbid", "The table is underbid by {by}.", by=-over)
    return Message("bids_add_up", "The bids add up.")
