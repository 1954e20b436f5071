"""The forehead round, in which you see every card but your own.

A bid here speaks of everyone else's card, so each bid heeded multiplies the work by the number of
unseen cards. Players are taken to heed the first bids only, as many as the work allows.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import log

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, SUITED, Card
from ohhell.odds.counting import (
    ABOVE,
    COPIES,
    HIGH,
    LOW,
    SUIT_SETS,
    as_set,
    cards_in,
    every_copy,
    less,
)
from ohhell.odds.setting import Bids, Setting

Seen = tuple[Card | None, ...]
"""By seat, with None for the one who is looking."""


class OnForehead:
    """What one seat can work out from the others' cards, having heard these bids."""

    def __init__(
        self, setting: Setting, seen: Seen, heard: Bids, work: int, *, looks_ahead: bool
    ) -> None:
        self.setting, self.seat, self.heard = setting, seen.index(None), heard
        unseen = setting.deck.bit_count() - setting.players + 1
        self.heeded = max(1, int(log(work, max(unseen, 2))) - looks_ahead)
        self._seen = seen
        self._is_plain = not setting.deck & ~as_set(SUITED)
        self._wishes: dict[tuple[Seen, Bids], int] = {}
        self._first_wishes: dict[tuple[int, Card | None], int] = {}
        self._own, self.unexpected = self._possible(seen, heard)

    def chance_if_led_by(self, leader: int) -> Fraction:
        return self._chance(self._seen, self._own, leader)

    def chance(self, bid: int) -> Fraction:
        if self.setting.leader is not None:
            return self.chance_if_led_by(self.setting.leader)
        winners = [winner for _, winner in self._outcomes(bid)]
        return Fraction(winners.count(self.seat), len(winners))

    def share_of_win(self, bid: int, totals: Sequence[int]) -> Fraction:
        shares = [
            self.setting.share_of_win(self.seat, totals, *each) for each in self._outcomes(bid)
        ]
        return sum(shares, Fraction(0)) / len(shares)

    def _outcomes(self, own_bid: int) -> list[tuple[Bids, int]]:
        """The bids and the trick's winner, for each card that this seat may wear, twins apart."""
        outcomes = []
        for own in cards_in(self._own):
            cards, bids = tuple(card or own for card in self._seen), self.heard
            for seat in range(len(bids), self.setting.players):
                forced = self.setting.forced_bid(bids)
                if forced is not None:
                    bids += (forced,)
                else:
                    bids += (own_bid if seat == self.seat else self._wish(cards, bids),)
            winner = self.setting.winner(cards, self.setting.leader_after(bids))
            outcomes += [(bids, winner)] * (self._own & COPIES[own]).bit_count()
        return outcomes

    def _possible(self, seen: Seen, heard: Bids) -> tuple[int, list[int]]:
        """The cards that the one who sees these may be wearing, and the bids that fit none."""
        possible, unexpected = less(self.setting.deck, filter(None, seen)), []
        for at, bid in enumerate(heard[: self.heeded]):
            wishes = self._wishes_of(seen, possible, heard[:at])
            fitting = possible & every_copy(own for own, wish in wishes if wish == bid)
            possible = fitting or possible
            if not fitting:
                unexpected.append(at)
        return possible, unexpected

    def _wishes_of(self, seen: Seen, possible: int, earlier: Bids) -> Iterator[tuple[Card, int]]:
        """For each card that the one who sees these may wear, the bid that follows `earlier`."""
        if earlier or not self._is_plain:
            for own in cards_in(possible):
                yield own, self._wish(tuple(card or own for card in seen), earlier)
            return
        # Nearly all the work is here. The first bidder has heard nothing, and so minds only which
        # cards are in sight, and which of them leads. Only twins and jokers make more of the order.
        in_sight, leader = every_copy(filter(None, seen[1:])), self.setting.leader
        for own in cards_in(possible):
            sight = in_sight | COPIES[own], (seen[leader] or own) if leader else None
            if sight not in self._first_wishes:
                cards = (None, *(card or own for card in seen[1:]))
                self._first_wishes[sight] = self._better_bid(cards, ())
            yield own, self._first_wishes[sight]

    def _wish(self, cards: tuple[Card, ...], earlier: Bids) -> int:
        """The bid, for the most points, of the player after `earlier` in this deal."""
        setting, seat = self.setting, len(earlier)
        earlier = (0,) * seat if setting.sealed else earlier
        seen = (*cards[:seat], None, *cards[seat + 1 :])
        if (seen, earlier) not in self._wishes:
            self._wishes[seen, earlier] = self._better_bid(seen, earlier)
        return self._wishes[seen, earlier]

    def _better_bid(self, seen: Seen, earlier: Bids) -> int:
        setting = self.setting
        own, _ = self._possible(seen, () if setting.sealed else earlier)
        leaders = [setting.leader_after((*earlier, bid)) for bid in (0, 1)]
        chances = {leader: self._chance(seen, own, leader) for leader in set(leaders)}
        return setting.for_seat(len(earlier)).better_bid([chances[leader] for leader in leaders])

    def _chance(self, seen: Seen, own: int, leader: int) -> Fraction:
        setting, standing = self.setting, [card for card in seen[leader:] + seen[:leader] if card]
        if self._is_plain:
            winning = self._outranking(seen[leader], standing)
            return Fraction((own & winning).bit_count(), own.bit_count())
        # Jokers, and the twins of the cards in sight, are each tried in the trick itself.
        odd, seat = every_copy(standing) | HIGH | LOW, seen.index(None)
        winning = every_copy(
            mine
            for mine in cards_in(own & odd)
            if setting.winner([card or mine for card in seen], leader) == seat
        )
        if HIGH_JOKER not in standing:
            before = standing[: (seat - leader) % setting.players]
            led = next((card for card in before if card != LOW_JOKER), None)
            most = 1 if setting.twins == "cancel" else 2
            left = [card for card in standing if card.suit and standing.count(card) <= most]
            winning |= self._outranking(led, left) & ~odd
        return Fraction((own & winning).bit_count(), own.bit_count())

    def _outranking(self, led: Card | None, others: Sequence[Card]) -> int:
        """The cards that would beat all these. With none led, a card sets its own suit."""
        trump = self.setting.trump
        winning = SUIT_SETS[led.suit] | SUIT_SETS[trump or led.suit] if led else -1
        for card in others:
            winning &= ABOVE[card] if card.suit == trump else ~SUIT_SETS[card.suit] | ABOVE[card]
        return winning
