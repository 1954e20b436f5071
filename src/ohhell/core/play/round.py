"""One round, from the deal to the last trick, with every hand known."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from ohhell.core import fields
from ohhell.core.cards import Card, Hand, card_name, in_hand_order, parse_cards, without
from ohhell.core.copying import changed
from ohhell.core.errors import IllegalMove, InvalidDeal
from ohhell.core.play.deal import (
    DEALERS_SEAT,
    Deal,
    against_turned,
    check_cards,
    fixed_trump,
    trump_shown,
)
from ohhell.core.play.position import Position, parse_trump
from ohhell.core.play.tabletop import Move, Phase, Tabletop, with_move
from ohhell.core.rules import Rules
from ohhell.core.rules.options import A_HAND_SIZE, MOST_CARDS
from ohhell.text.message import Message

_AS_THE_RULES_SAY = "rules"
_sorted = lru_cache(maxsize=8192)(in_hand_order)
_WRONG_KIND_OF_MOVE = {
    ("bidding", "naming"): Message("bidding_not_naming", "It is time to bid, not to name trump."),
    ("bidding", "playing"): Message(
        "bidding_not_playing", "It is time to bid, not to play a card."
    ),
    ("naming", "bidding"): Message("naming_not_bidding", "It is time to name trump, not to bid."),
    ("naming", "playing"): Message(
        "naming_not_playing", "It is time to name trump, not to play a card."
    ),
    ("playing", "bidding"): Message(
        "playing_not_bidding", "It is time to play a card, not to bid."
    ),
    ("playing", "naming"): Message(
        "playing_not_naming", "It is time to play a card, not to name trump."
    ),
}
"""By the phase that the round is in, and the one that the move is for."""


@dataclass(frozen=True, kw_only=True)
class Round(Tabletop):
    """A round. Each move gives a new one.

    >>> round_ = Round.dealt(Rules(), ["AS 2H", "KH 9D", "4C 3C"], turned="8S", dealer=2)
    >>> round_.bid(1).bid(0).legal_bids
    (0, 2)
    """

    deal: Deal

    @classmethod
    def dealt(
        cls,
        rules: Rules,
        hands: Sequence[str | Sequence[str]],
        *,
        dealer: int,
        turned: str | None = None,
        trump: str | None = _AS_THE_RULES_SAY,
        number: int | None = None,
    ) -> Round:
        """A round with these hands. Trump is the turned card's suit, or the rules' fixed choice.

        Otherwise give `trump`: a suit, None for no trump, or `"?"` for the highest bidder to name.
        `number` is the round's in the game, for rules that make some blind or multiply them.
        """
        card = None if turned is None else Card(turned)
        if trump != _AS_THE_RULES_SAY:
            suit = parse_trump(trump)
        elif card:
            suit = trump_shown(card)
        elif isinstance(rules.trump, str) and rules.trump != "turned":
            suit = fixed_trump(rules.trump)
        else:
            raise InvalidDeal(
                Message("trump_not_given", "Give the turned card, or say what is trump.")
            )
        return cls.from_deal(
            rules, Deal(tuple(map(parse_cards, hands)), suit, card), dealer, number
        )

    @classmethod
    def from_deal(cls, rules: Rules, deal: Deal, dealer: int, number: int | None = None) -> Round:
        hands, trump, turned, dealers_card = deal
        rules.check_players(len(hands))
        with fields.reported_as(InvalidDeal):
            fields.whole(dealer, DEALERS_SEAT, 0, len(hands) - 1)
        if not hands[0] or any(len(hand) != len(hands[0]) for hand in hands):
            raise InvalidDeal(
                Message(
                    "uneven_hands",
                    "Every hand must have the same number of cards, and at least one.",
                )
            )
        check_cards([turned, *(card for hand in hands for card in hand)], rules, len(hands))
        with fields.reported_as(InvalidDeal):
            fields.whole(len(hands[0]), A_HAND_SIZE, 1, MOST_CARDS)
        if dealers_card and dealers_card not in hands[dealer]:
            raise InvalidDeal(
                Message(
                    "dealers_card_not_held",
                    "The dealer shows the {card}, but does not hold it.",
                    card=card_name(dealers_card),
                )
            )
        if (face_up := turned or dealers_card) and (why_not := against_turned(face_up, trump)):
            raise InvalidDeal(why_not)
        return cls(
            rules=rules,
            dealer=dealer,
            cards=len(hands[0]),
            trump=trump,
            turned=turned,
            bids=(None,) * len(hands),
            number=number if rules.blind_rounds or rules.multipliers else None,
            deal=deal,
        )

    @property
    def face_up(self) -> Card | None:
        return self.turned or self.deal.dealers_card

    @property
    def as_dealt(self) -> Round:
        """This round before its first move."""
        return changed(self, trump=self.deal.trump, bids=(None,) * self.players, plays=())

    def hand(self, seat: int) -> Hand:
        """The cards that this seat has yet to play, sorted."""
        played = [card for by, card in self.plays if by == seat]
        return Hand(without(_sorted(self.deal.hands[seat], self.trump), played))

    @property
    def to_move(self) -> int | None:
        """The seat to move: with sealed bids, the first of those yet to bid."""
        return self.waiting_for[0] if self.waiting_for else None

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        return () if self.to_move is None else self.moves_for(self.hand(self.to_move))

    @property
    def legal_bids(self) -> tuple[int, ...]:
        return tuple(move for move in self.legal_moves if isinstance(move, int))

    @property
    def legal_cards(self) -> tuple[Card, ...]:
        return tuple(move for move in self.legal_moves if isinstance(move, Card))

    @property
    def points(self) -> tuple[int, ...]:
        """Each seat's points, once the round is over."""
        if self.phase != "over":
            raise IllegalMove(
                Message("round_not_over", "The round is not over, so it has no points yet.")
            )
        table = self.points_table
        return tuple(table[bid or 0][took] for bid, took in zip(self.bids, self.taken, strict=True))

    def bid(self, bid: int, seat: int | None = None) -> Round:
        """Make a bid. `seat` matters only where bids are made at once."""
        return self._during("bidding").move(bid, seat)

    def name_trump(self, suit: str) -> Round:
        return self._during("naming").move(suit)

    def play(self, card: str) -> Round:
        return self._during("playing").move(card)

    def move(self, move: object, seat: int | None = None) -> Round:
        """Make whichever kind of move is due, or raise `IllegalMove` with the reason."""
        seat = self._mover(seat)
        after = with_move(self, seat, self.checked(move, self.hand(seat)))
        # Nobody can choose a card that they cannot see, so the forehead cards play themselves.
        while after.on_forehead and after.phase == "playing":
            after = after.move(after.legal_moves[0])
        return after

    def steps(self) -> list[tuple[Round, Move]]:
        """Each move so far that somebody made, and the round as it stood before it."""
        round_ = self.as_dealt
        bids = [bid for seat in self.bidding_order if (bid := self.bids[seat]) is not None]
        named = [self.trump] if self.trump and self.trump != self.deal.trump else []
        cards = [] if self.on_forehead else [card for _, card in self.plays]
        steps: list[tuple[Round, Move]] = []
        calls: list[Move] = [*named, *bids] if self.dealer_names else [*bids, *named]
        for move in [*calls, *cards]:
            steps.append((round_, move))
            round_ = round_.move(move)
        return steps

    def hand_seen_by(self, seat: int) -> tuple[Card, ...]:
        """This seat's own cards, as far as it may look at them."""
        return () if self.hands_are_hidden else self.hand(seat)

    def bids_seen_by(self, seat: int | None) -> tuple[int | None, ...]:
        """The bids, less those still sealed. None stands for an onlooker."""
        if self.rules.bidding != "at-once" or None not in self.bids:
            return self.bids
        return tuple(bid if bidder == seat else None for bidder, bid in enumerate(self.bids))

    def shown_to(self, seat: int | None) -> tuple[tuple[Card, ...], ...]:
        """By seat, the unplayed cards that the rules expose. None stands for an onlooker."""
        seats = range(self.players)
        # An onlooker is shown no forehead: a player could be looking on.
        if self.on_forehead and seat is not None:
            return tuple(() if holder == seat else self.hand(holder) for holder in seats)
        card = self.deal.dealers_card
        # Once it is played, nobody is told whether the dealer holds its twin.
        if card and (self.dealer, card) not in self.plays:
            return tuple((card,) if holder == self.dealer else () for holder in seats)
        return ((),) * self.players

    def position(self, seat: int | None = None) -> Position:
        """All that a seat knows when it is asked for its move, and nothing more."""
        seat = self._mover(seat)
        return Position(
            rules=self.rules,
            dealer=self.dealer,
            cards=self.cards,
            trump=self.trump,
            turned=self.turned,
            bids=self.bids_seen_by(seat),
            plays=self.plays,
            seat=seat,
            hand=self.hand_seen_by(seat),
            shown=self.shown_to(seat),
            number=self.number,
            points=self.points_table,
        )

    def _repr_html_(self) -> str:
        return self._drawn([self.hand(seat) for seat in range(self.players)])

    def _mover(self, seat: int | None) -> int:
        if not self.waiting_for:
            raise IllegalMove(Message("round_over", "The round is over."))
        if seat is not None and seat not in self.waiting_for:
            raise IllegalMove(Message("not_your_turn", "It is not your turn."))
        return self.waiting_for[0] if seat is None else seat

    def _during(self, phase: Phase) -> Round:
        if self.phase not in (phase, "over"):
            raise IllegalMove(_WRONG_KIND_OF_MOVE[self.phase, phase])
        return self
