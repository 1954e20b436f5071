"""A round with real cards, followed move by move by someone who knows only their own hand."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NotRequired

from typing_extensions import TypedDict

from ohhell.coach.question import opening_table
from ohhell.core import fields
from ohhell.core.cards import (
    EVERY_CARD,
    SUITED,
    Card,
    card_name,
    in_hand_order,
    parse_cards,
    suit_name,
    without,
)
from ohhell.core.errors import IllegalMove, InvalidPosition, OhHellError
from ohhell.core.play.deal import check_cards
from ohhell.core.play.tabletop import Move, Phase, Tabletop, with_move
from ohhell.core.rules import Rules
from ohhell.core.rules.options import MOST_CARDS
from ohhell.text.message import Counted, Message


class QuestionForCoach(TypedDict):
    """What to ask the coach, as `position_from` takes it."""

    hand: tuple[str, ...]
    players: int
    seat: int
    trump: str
    turned: str | None
    bids: list[int]
    played: list[str]
    scores: NotRequired[tuple[int, ...]]
    to_come: NotRequired[tuple[int, ...]]


@dataclass(frozen=True)
class RealRoundView:
    """A round with real cards. Its lists go by seat, from 0 in bidding order."""

    phase: Phase
    to_move: int | None
    trump: str | None
    moves: tuple[tuple[int, Move], ...]
    bids: tuple[int | None, ...]
    taken: tuple[int, ...]
    trick: tuple[tuple[int, str], ...]
    winner: int | None
    led: str | None
    choices: list[Move]
    barred: dict[str, Message]
    question: QuestionForCoach | None
    points: list[int] | None
    slip: Message | None


@dataclass(frozen=True)
class RealRound:
    """Seats count from 0 in bidding order. Where bids are sealed, your own comes first."""

    table: Tabletop
    seat: int
    hand: tuple[Card, ...]
    """The cards that you still hold."""
    moves: tuple[tuple[int, Move], ...] = ()
    """Each with its seat."""
    scores: tuple[int, ...] = ()
    to_come: tuple[int, ...] = ()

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
            most = min(MOST_CARDS, len(rules.cards_in_deck(players)) // players)
            if not 1 <= len(held) <= most:
                raise InvalidPosition(
                    Message(
                        "real_hand_size",
                        "With {players} players a hand has 1 to {most} cards, not {held}.",
                        players=players,
                        most=most,
                        held=len(held),
                    )
                )
            table = opening_table(rules, players, len(held), trump, turned)
            if table.turned in held and rules.cards_in_deck(players).count(table.turned) == 1:
                raise InvalidPosition(
                    Message(
                        "turned_card_held",
                        "You hold the {card}, so it is not turned up.",
                        card=card_name(Card(turned)),
                    )
                )
            check_cards([table.turned, *held], rules, players)
            seat = fields.whole(seat, Message("asked_seat", "Your seat"), 0, players - 1)
            return cls(table, seat, held)

    def with_totals(self, scores: str, to_come: str) -> "RealRound":
        """Both are lists as people type them, and may be empty."""
        totals = fields.numbers(scores, Message("asked_totals", "the totals"))
        later = Message("asked_rounds_to_come", "the rounds after this one")
        sizes = fields.numbers(to_come, later, 1, MOST_CARDS)
        if (totals or sizes) and len(totals) != self.table.players:
            raise InvalidPosition(
                Message(
                    "totals_incomplete",
                    "To use the scores, give all {players} totals, not {given}.",
                    players=self.table.players,
                    given=len(totals),
                )
            )
        return replace(self, scores=tuple(totals), to_come=tuple(sizes))

    @property
    def to_move(self) -> int | None:
        waiting = self.table.waiting_for
        return self.seat if self.seat in waiting else next(iter(waiting), None)

    def move(self, move: object) -> "RealRound":
        """The next bid, named suit or card, whoever's it is, or else the reason against it."""
        table, seat = self.table, self.to_move
        if seat is None:
            raise IllegalMove(Message("real_round_over", "The round is over."))
        made = self._checked(move, seat)
        table = with_move(table, seat, made)
        is_own_card = isinstance(made, Card) and seat == self.seat
        hand = tuple(without(self.hand, [Card(made)])) if is_own_card else self.hand
        return replace(self, table=table, hand=hand, moves=(*self.moves, (seat, made)))

    def _checked(self, move: object, seat: int) -> Move:
        table = self.table
        if table.phase != "playing" or seat == self.seat:
            return table.checked(move, self.hand)
        card = Card(move)
        seen = [table.turned, *self.hand, *(each for _, each in table.plays)]
        if seen.count(card) == 1 == table.rules.cards_in_deck(table.players).count(card):
            raise IllegalMove(self._where_is(card))
        check_cards([*seen, card], table.rules, table.players)
        if card.suit in table.voids[seat]:
            raise IllegalMove(
                Message(
                    "suit_shown_void",
                    "An earlier trick showed that they have no {suit}.",
                    suit=suit_name(card.suit),
                )
            )
        return card

    def _where_is(self, card: Card) -> Message:
        name = card_name(card)
        if card in self.hand:
            return Message("card_in_own_hand", "The {card} is in your own hand.", card=name)
        if card == self.table.turned:
            return Message(
                "card_was_turned", "The {card} is the card that was turned up.", card=name
            )
        return Message("card_played_already", "The {card} has been played already.", card=name)

    def _choices(self) -> Sequence[Move]:
        if self.table.phase == "bidding":
            return range(self.table.cards + 1)
        if self.table.phase != "playing":
            return self.table.moves_for(())
        if self.to_move == self.seat:
            return in_hand_order(self.hand, self.table.trump)
        return EVERY_CARD if self.table.rules.has_jokers else SUITED

    def _barred(self, seat: int) -> dict[str, Message]:
        barred = {}
        for move in self._choices():
            try:
                self._checked(move, seat)
            except OhHellError as reason:
                barred[str(move)] = reason.message
        return barred

    def _question(self) -> QuestionForCoach:
        table = self.table
        question = QuestionForCoach(
            hand=self.hand,
            players=table.players,
            seat=self.seat,
            trump=table.trump or "none",
            turned=table.turned,
            bids=[bid for bid in table.bids if bid is not None],
            played=[card for _, card in table.plays],
        )
        if self.scores:
            question["scores"], question["to_come"] = self.scores, self.to_come
        return question

    def view(self, slip: Message | None = None) -> RealRoundView:
        table, seat = self.table, self.to_move
        # A trick stays on the table until the next is led.
        trick = table.trick if table.trick.plays or not table.tricks else table.tricks[-1]
        points = table.points_table
        results = zip(table.bids, table.taken, strict=True)
        return RealRoundView(
            phase=table.phase,
            to_move=seat,
            trump=table.trump,
            moves=self.moves,
            bids=table.bids,
            taken=table.taken,
            trick=trick.plays,
            winner=trick.winner if len(trick.plays) == table.players else None,
            led=table.trick.led or None,
            choices=[] if seat is None else list(self._choices()),
            barred={} if seat is None else self._barred(seat),
            question=self._question() if seat == self.seat else None,
            points=[points[bid or 0][took] for bid, took in results] if seat is None else None,
            slip=slip,
        )


def follow(round_: RealRound, moves: Sequence[object]) -> RealRoundView:
    """The view after these moves. It stops before one that cannot be, and `slip` says why."""
    for move in moves:
        try:
            round_ = round_.move(move)
        except OhHellError as reason:
            return round_.view(_slip(round_.table, move, reason))
    return round_.view()


def _slip(table: Tabletop, move: object, reason: OhHellError) -> Message:
    is_bid = isinstance(move, int)
    if table.phase != "over" and is_bid != (table.phase == "bidding"):
        return Counted(
            "a_bid_for_each_player",
            "With {count} player there is {count} bid.",
            "With {count} players there are {count} bids.",
            count=table.players,
        )
    return reason.message
