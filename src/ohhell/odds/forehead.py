"""The forehead round, in which you see every card but your own.

A bid here speaks of everyone else's card, so each bid heeded multiplies the work by the number of
unseen cards. Players are taken to heed the first bids only, as many as the work allows.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from math import log

from ohhell.core.cards import Card
from ohhell.core.play.trick import beats
from ohhell.odds.counting import BIT, SUIT_SETS, above, as_set, cards_in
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
        """The bids and the trick's winner, for each card that this seat may be wearing."""
        outcomes = []
        for own in cards_in(self._own):
            cards, bids = tuple(card or own for card in self._seen), self.heard
            for seat in range(len(bids), self.setting.players):
                forced = self.setting.forced_bid(bids)
                if forced is not None:
                    bids += (forced,)
                else:
                    bids += (own_bid if seat == self.seat else self._wish(cards, bids),)
            outcomes.append((bids, self.setting.winner(cards, self.setting.leader_after(bids))))
        return outcomes

    def _possible(self, seen: Seen, heard: Bids) -> tuple[int, list[int]]:
        """The cards that the one who sees these may be wearing, and the bids that fit none."""
        possible, unexpected = self.setting.deck & ~as_set(filter(None, seen)), []
        for at, bid in enumerate(heard[: self.heeded]):
            wishes = self._wishes_of(seen, possible, heard[:at])
            fitting = as_set(own for own, wish in wishes if wish == bid)
            possible = fitting or possible
            if not fitting:
                unexpected.append(at)
        return possible, unexpected

    def _wishes_of(self, seen: Seen, possible: int, earlier: Bids) -> Iterator[tuple[Card, int]]:
        """For each card that the one who sees these may wear, the bid that follows `earlier`."""
        if earlier:
            for own in cards_in(possible):
                yield own, self._wish(tuple(card or own for card in seen), earlier)
            return
        # Nearly all the work is here. The first bidder has heard nothing, and so minds only which
        # cards are in sight, and which of them leads.
        in_sight, leader = as_set(filter(None, seen[1:])), self.setting.leader
        for own in cards_in(possible):
            sight = in_sight | BIT[own], (seen[leader] or own) if leader else None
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
        return setting.better_bid([chances[leader] for leader in leaders])

    def _chance(self, seen: Seen, own: int, leader: int) -> Fraction:
        trump, others = self.setting.trump, [card for card in seen if card]
        best = seen[leader] or next((card for card in others if card.suit == trump), None)
        if best:
            for card in others:
                best = card if beats(card, best, trump) else best
            winning = self.setting.beating(best)
        else:
            # The lead is its own suit, and wins unless a higher card of that suit is in sight.
            winning = sum(BIT.values())
            for card in others:
                winning &= ~SUIT_SETS[card.suit] | above(card)
        return Fraction((own & winning).bit_count(), own.bit_count())
