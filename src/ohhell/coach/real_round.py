"""A round with real cards, followed move by move by someone who knows only their own hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from ohhell.coach.question import opening_table
from ohhell.core import fields
from ohhell.core.cards import DECK, SUIT_NAMES, Card, in_hand_order, parse_cards
from ohhell.core.errors import IllegalMove, InvalidPosition, OhHellError
from ohhell.core.play.deal import check_cards
from ohhell.core.play.tabletop import Move, Tabletop
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules


@dataclass(frozen=True)
class RealRound:
    """Seats count from 0 in bidding order. Where bids are sealed, your own comes first."""

    table: Tabletop
    seat: int
    hand: tuple[Card, ...]
    """The cards that you still hold."""
    moves: tuple[tuple[int, Move], ...] = ()
    """Each with its seat."""

    @classmethod
    def dealt(
        cls,
        hand: Sequence[str],
        *,
        rules: Rules,
        players: int,
        seat: int,
        trump: str | None = None,
        turned: str | None = None,
    ) -> "RealRound":
        rules.check_players(players)
        with fields.reported_as(InvalidPosition):
            held = parse_cards(hand)
            if not 1 <= len(held) <= (most := len(rules.cards_in_deck(players)) // players):
                raise InvalidPosition(
                    f"With {players} players a hand has 1 to {most} cards, not {len(held)}."
                )
            table = opening_table(rules, players, len(held), trump, turned)
            if table.turned in held:
                raise InvalidPosition(f"You hold the {Card(turned).name}, so it is not turned up.")
            check_cards([table.turned, *held], rules, players)
            return cls(table, fields.whole(seat, "Your seat", 0, players - 1), held)

    @property
    def to_move(self) -> int | None:
        waiting = self.table.waiting_for
        return self.seat if self.seat in waiting else next(iter(waiting), None)

    def move(self, move: object) -> "RealRound":
        """The next bid, named suit or card, whoever's it is, or else the reason against it."""
        table, seat = self.table, self.to_move
        if seat is None:
            raise IllegalMove("The round is over.")
        made = self._checked(move, seat)
        if isinstance(made, Card):
            table = replace(table, plays=(*table.plays, Play(seat, made)))
        elif isinstance(made, int):
            table = replace(table, bids=(*table.bids[:seat], made, *table.bids[seat + 1 :]))
        else:
            table = replace(table, trump=made)
        hand = tuple(card for card in self.hand if card != made)
        return replace(self, table=table, hand=hand, moves=(*self.moves, (seat, made)))

    def _checked(self, move: object, seat: int) -> Move:
        table = self.table
        if table.phase != "playing" or seat == self.seat:
            return table.checked(move, self.hand)
        card = Card(move)
        if card in self.hand:
            raise IllegalMove(f"The {card.name} is in your own hand.")
        if card == table.turned:
            raise IllegalMove(f"The {card.name} is the card that was turned up.")
        if any(card == play.card for play in table.plays):
            raise IllegalMove(f"The {card.name} has been played already.")
        check_cards([card], table.rules, table.players)
        if card.suit in table.voids[seat]:
            raise IllegalMove(f"An earlier trick showed that they have no {SUIT_NAMES[card.suit]}.")
        return card

    def _choices(self) -> Sequence[Move]:
        if self.table.phase == "bidding":
            return range(self.table.cards + 1)
        if self.table.phase != "playing":
            return self.table.moves_for(())
        return in_hand_order(self.hand, self.table.trump) if self.to_move == self.seat else DECK

    def _barred(self, seat: int) -> dict[str, str]:
        barred = {}
        for move in self._choices():
            try:
                self._checked(move, seat)
            except OhHellError as reason:
                barred[str(move)] = str(reason)
        return barred

    def _question(self) -> dict[str, Any]:
        """As `position_from` takes it."""
        table = self.table
        return {
            "hand": self.hand,
            "players": table.players,
            "seat": self.seat,
            "trump": table.trump or "none",
            "turned": table.turned,
            "bids": [bid for bid in table.bids if bid is not None],
            "played": [card for _, card in table.plays],
        }

    def view(self) -> dict[str, Any]:
        table, seat = self.table, self.to_move
        # A trick stays on the table until the next is led.
        trick = table.trick if table.trick.plays or not table.tricks else table.tricks[-1]
        points = table.rules.scoring.table(table.cards)
        results = zip(table.bids, table.taken, strict=True)
        return {
            "phase": table.phase,
            "to_move": seat,
            "trump": table.trump,
            "moves": self.moves,
            "bids": table.bids,
            "taken": table.taken,
            "trick": trick.plays,
            "winner": trick.winner if len(trick.plays) == table.players else None,
            "led": table.trick.led if table.trick.plays else None,
            "choices": [] if seat is None else list(self._choices()),
            "barred": {} if seat is None else self._barred(seat),
            "question": self._question() if seat == self.seat else None,
            "points": [points[bid or 0][took] for bid, took in results] if seat is None else None,
        }


def follow(round_: RealRound, moves: Sequence[object]) -> dict[str, Any]:
    """The view after these moves. It stops before one that cannot be, and `slip` says why."""
    for move in moves:
        try:
            round_ = round_.move(move)
        except OhHellError as reason:
            return round_.view() | {"slip": _slip(round_.table, move, reason)}
    return round_.view() | {"slip": None}


def _slip(table: Tabletop, move: object, reason: OhHellError) -> str:
    is_bid = isinstance(move, int)
    if table.phase != "over" and is_bid != (table.phase == "bidding"):
        return f"With {table.players} players there are {table.players} bids."
    return str(reason)
