"""The part of a round that lies face up, and all that follows from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeVar

from ohhell.core import notebook
from ohhell.core.cards import HIGH_JOKER, SUITS, Card, card_name, parse_suit, suit_name
from ohhell.core.copying import changed
from ohhell.core.errors import IllegalMove, InvalidCard
from ohhell.core.play.trick import TRICKS, Duty, Play, Trick, duties
from ohhell.core.rules import Rules
from ohhell.core.rules.scoring import PointsTable
from ohhell.text.message import Counted, Message
from ohhell.text.words import quoted

Move = int | str
"""A bid, a card, or the letter of the suit that is named as trump."""

Phase = Literal["bidding", "naming", "playing", "over"]

UNNAMED = "?"
"""The trump, until the highest bidder names it, or the dealer who has turned up a high joker."""


@dataclass(frozen=True, kw_only=True)
class Tabletop:
    """What a `Round`, which knows every hand, shares with a `Position`, which knows one."""

    rules: Rules
    dealer: int
    cards: int
    trump: str | None
    turned: Card | None
    bids: tuple[int | None, ...]
    plays: tuple[Play, ...] = ()
    number: int | None = None
    """In the game, from 1, where the rules make some rounds blind or multiply them."""

    @property
    def players(self) -> int:
        return len(self.bids)

    @property
    def phase(self) -> Phase:
        if self.trump == UNNAMED and (None not in self.bids or self.dealer_names):
            return "naming"
        if None in self.bids:
            return "bidding"
        return "playing" if len(self.plays) < self.cards * self.players else "over"

    @property
    def on_forehead(self) -> bool:
        return self.rules.on_forehead(self.cards)

    @property
    def is_blind(self) -> bool:
        """Whether the cards are seen only once the bids are in. A forehead card is never seen."""
        return self.rules.is_blind(self.number, self.cards)

    @property
    def hands_are_hidden(self) -> bool:
        """From their own holders."""
        return self.on_forehead or (self.is_blind and None in self.bids)

    @property
    def multiplier(self) -> int:
        return self.rules.multiplier(self.number)

    @property
    def points_table(self) -> PointsTable:
        """`[bid][tricks]`, as the rules score this round."""
        return self.rules.scoring.table(self.cards, self.multiplier)

    @property
    def face_up(self) -> Card | None:
        """The turned card, or the dealer's that stands in for it."""
        return self.turned

    @property
    def dealer_names(self) -> bool:
        """Whether trump is the dealer's to name, before the bids."""
        return self.face_up == HIGH_JOKER

    @property
    def bidding_order(self) -> tuple[int, ...]:
        return self.rules.bidding_order(self.players, self.dealer)

    @property
    def forbidden_bid(self) -> int | None:
        """The bid that the hook denies to the player whose turn it is."""
        return self.rules.forbidden_bid(self.cards, self.bids)

    @property
    def highest_bidder(self) -> int:
        """The earliest, on a tie."""
        return max(self.bidding_order, key=lambda seat: self.bids[seat] or 0)

    @property
    def first_leader(self) -> int:
        """Where the highest bidder leads, this is settled only once the bids are in."""
        if self.rules.first_lead == "highest-bidder":
            return self.highest_bidder
        return (self.dealer + (self.rules.first_lead != "dealer")) % self.players

    @cached_property
    def tricks(self) -> tuple[Trick, ...]:
        """The finished tricks."""
        size = self.players
        ends = range(size, len(self.plays) + 1, size)
        return tuple(self.trick_of(self.plays[end - size : end]) for end in ends)

    @property
    def trick(self) -> Trick:
        """The trick under way, which is empty before its lead."""
        return self.trick_of(self.plays[len(self.plays) // self.players * self.players :])

    def trick_of(self, plays: tuple[Play, ...]) -> Trick:
        return TRICKS[self.rules.twins](plays, self.trump)

    @cached_property
    def taken(self) -> tuple[int, ...]:
        """The tricks that each seat has taken."""
        winners = [trick.winner for trick in self.tricks]
        return tuple(winners.count(seat) for seat in range(self.players))

    @property
    def tricks_left(self) -> int:
        return self.cards - len(self.plays) // self.players

    @property
    def trump_broken(self) -> bool:
        return any(play.card.suit == self.trump for play in self.plays)

    @cached_property
    def voids(self) -> tuple[frozenset[str], ...]:
        """The suits that each seat has shown itself to be out of."""
        voids: list[set[str]] = [set() for _ in self.bids]
        for trick in (*self.tricks, self.trick):
            led = trick.led
            for seat, card in trick.plays[1:] if led else ():
                if card.suit != led and not card.is_joker:
                    voids[seat].add(led)
                    if self.rules.must_trump and self.trump and card.suit != self.trump:
                        voids[seat].add(self.trump)
        return tuple(frozenset(suits) for suits in voids)

    @cached_property
    def waiting_for(self) -> tuple[int, ...]:
        """The seats that may move now: several only while bids are sealed."""
        match self.phase:
            case "bidding":
                to_bid = tuple(seat for seat in self.bidding_order if self.bids[seat] is None)
                return to_bid if self.rules.bidding == "at-once" else to_bid[:1]
            case "naming":
                return (self.dealer if self.dealer_names else self.highest_bidder,)
            case "over":
                return ()
        if not self.plays:
            return (self.first_leader,)
        if len(self.plays) % self.players:
            return ((self.plays[-1].seat + 1) % self.players,)
        return (self.trick_of(self.plays[-self.players :]).winner,)

    def busted(self, seat: int) -> bool:
        """Whether this seat has gone over its bid, or has too few tricks left to reach it."""
        bid = self.bids[seat]
        return bid is not None and not 0 <= bid - self.taken[seat] <= self.tricks_left

    def moves_for(self, hand: Sequence[Card]) -> tuple[Move, ...]:
        """The legal moves of the player whose turn it is, if they hold `hand`."""
        match self.phase:
            case "bidding":
                forbidden = self.forbidden_bid
                return tuple(bid for bid in range(self.cards + 1) if bid != forbidden)
            case "naming":
                return tuple(SUITS)
        allowed = hand
        for narrowed, _ in self._duties(hand):
            allowed = narrowed
        return tuple(card for card in dict.fromkeys(hand) if card.is_joker or card in allowed)

    def checked(self, move: object, hand: Sequence[Card]) -> Move:
        """The one spelling of a legal move by the holder of `hand`, or the reason against it."""
        try:
            match self.phase:
                case "bidding":
                    return self._checked_bid(move)
                case "naming":
                    return parse_suit(move)
            card = Card(move)
        except InvalidCard as error:
            raise IllegalMove(error.message) from None
        if card not in hand:
            raise IllegalMove(
                Message("card_not_held", "You do not hold the {card}.", card=card_name(card))
            )
        for allowed, reason in self._duties(hand):
            if card not in allowed and not card.is_joker:
                raise IllegalMove(reason(self.trick))
        return card

    def _drawn(self, hands: Sequence[Sequence[Card]]) -> str:
        """For a notebook, with these cards by seat."""
        on_table = dict(self.trick.plays)
        dealer = Message("notebook_dealer", "{seat} (dealer)", seat=self.dealer)
        rows = (
            (
                dealer if seat == self.dealer else seat,
                notebook.cards(card.face for card in hands[seat]),
                self.bids[seat],
                self.taken[seat],
                notebook.card(on_table[seat].face) if seat in on_table else None,
            )
            for seat in range(self.players)
        )
        headings = (
            Message("notebook_seat", "Seat"),
            Message("notebook_hand", "Hand"),
            Message("notebook_bid", "Bid"),
            Message("notebook_taken", "Taken"),
            Message("notebook_this_trick", "This trick"),
        )
        if self.trump:
            trump = UNNAMED if self.trump == UNNAMED else suit_name(self.trump)
            caption = Message("notebook_trump", "Trump: {trump}", trump=trump)
        else:
            caption = Message("notebook_no_trump", "Trump: none")
        return notebook.table(caption, headings, rows)

    def _checked_bid(self, bid: object) -> int:
        if isinstance(bid, bool) or not isinstance(bid, int) or not 0 <= bid <= self.cards:
            raise IllegalMove(
                Message(
                    "bid_out_of_range",
                    "Bid a number from 0 to {most}, not {bid}.",
                    most=self.cards,
                    bid=quoted(bid),
                )
            )
        if bid == self.forbidden_bid:
            raise IllegalMove(_hooked(bid, self.cards, is_dealer=self.bids[self.dealer] is None))
        return bid

    def _duties(self, hand: Sequence[Card]) -> Iterator[Duty]:
        broken = self.rules.break_trump and self.trump_broken
        return duties(self.rules, hand, self.trick, broken=broken)


def before_the_bids(
    rules: Rules, players: int, cards: int, trump: str | None, turned: Card | None = None
) -> Tabletop:
    """The last seat deals."""
    bids = (None,) * players
    return Tabletop(
        rules=rules, dealer=players - 1, cards=cards, trump=trump, turned=turned, bids=bids
    )


_Table = TypeVar("_Table", bound=Tabletop)


def with_move(table: _Table, seat: int, move: Move) -> _Table:
    """The move must have been checked."""
    if isinstance(move, Card):
        return changed(table, plays=(*table.plays, Play(seat, move)))
    if isinstance(move, int):
        return changed(table, bids=(*table.bids[:seat], move, *table.bids[seat + 1 :]))
    return changed(table, trump=move)


def _hooked(bid: int, cards: int, *, is_dealer: bool) -> Message:
    if is_dealer:
        return Counted(
            "dealer_hooked",
            "The dealer may not bid {bid}: the bids would add up to the {count} trick.",
            "The dealer may not bid {bid}: the bids would add up to the {count} tricks.",
            count=cards,
            bid=bid,
        )
    return Counted(
        "last_bidder_hooked",
        "The last bidder may not bid {bid}: the bids would add up to the {count} trick.",
        "The last bidder may not bid {bid}: the bids would add up to the {count} tricks.",
        count=cards,
        bid=bid,
    )
