"""Card counting: how likely a card is to take a trick, now or later, by rules of thumb."""

from collections.abc import Sequence
from functools import cache
from math import comb, prod
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, NO_SUIT, SUITS, Card
from ohhell.core.play.position import Position

# These rules of thumb were tuned in games among `steady` bots. Each is a share, from 0 to 1.
KEEN = 0.6  # A player who wants a trick takes one that is there for the taking.
LOATH = 0.1  # A player who has all that they bid takes it anyway.
OVERTAKEN = 0.55  # A higher card is still held when ours comes to be played.
GUARDED = 0.35  # What is left of that risk, for each lower card that we can play first.
RUFFED = 0.9  # A player who can trump our side card does so.
UNLED = 0.76  # A side suit goes unled for one more trick.
SIDE_STUCK = 0.65  # A side card that could win cannot be got rid of.
TRUMP_STUCK = 0.93  # The same for a trump.
JOKERED = 0.3  # A rival's high joker falls on our card, and not on another.
JOKER_STUCK = 0.9  # A high joker cannot be thrown under another.


class Prospect(NamedTuple):
    """A card's chance of taking a later trick."""

    must: float
    """When its holder would rather it lost."""
    can: float
    """When its holder wants it to win."""


@cache
def _chance_of_at_most(most: int, marked: int, held: int, pool: int) -> float:
    """The chance that `held` cards drawn from `pool` have at most `most` of those `marked`."""
    held, marked = min(held, pool), min(marked, pool)
    hits = range(min(most, held) + 1)
    return sum(comb(marked, n) * comb(pool - marked, held - n) for n in hits) / comb(pool, held)


def _chance_of_none(marked: int, held: int, pool: int) -> float:
    return _chance_of_at_most(0, marked, held, pool)


class Count:
    """What one seat can work out about the hands that it cannot see."""

    def __init__(self, position: Position, trump: str | None) -> None:
        self.position = position
        self.trump = trump
        self.others = [seat for seat in range(position.players) if seat != position.seat]
        out = position.cards_out
        # None is there so that a round with no trump is one in which nobody holds any.
        self.out = {
            suit: [c.rank for c in out if c.suit == suit] for suit in (*SUITS, NO_SUIT, None)
        }

    def wins_now(self, card: Card) -> float:
        """The chance that `card` takes the trick under way."""
        position = self.position
        trick = position.trick
        if card == LOW_JOKER or not trick.taken_by(card):
            return 0.0
        if card == HIGH_JOKER:
            return 1.0
        led = trick.led or card.suit
        chance = 1.0
        for step in range(1, position.players - len(trick.plays)):
            seat = (position.seat + step) % position.players
            able, forced = self._beaten_by(seat, card, led, position.tricks_left)
            wanted = (position.bids[seat] or 0) != position.taken[seat]
            will = 1.0 if position.rules.must_beat else KEEN if wanted else LOATH
            chance *= 1 - forced - will * (able - forced)
        return chance

    def prospects(self, hand: Sequence[Card]) -> list[Prospect]:
        """The chance of each card in `hand`, in the tricks that are left once only they are."""
        return [self._prospect(card, hand) for card in hand]

    def _prospect(self, card: Card, hand: Sequence[Card]) -> Prospect:
        if card.is_joker:
            return Prospect(JOKER_STUCK, 1) if card == HIGH_JOKER else Prospect(0, 0)
        suits = [other.suit for other in hand]
        lower = sum(other.suit == card.suit and other.rank < card.rank for other in hand)
        higher = suits.count(card.suit) - lower - 1
        can = prod(1 - self._threat(seat, card, len(hand), lower, higher) for seat in self.others)
        if card.suit != self.trump:
            players = self.position.players
            can *= 1 - (1 - 1 / players) * UNLED ** len(hand)
        if len(hand) == 1 or (can == 1 and card.suit == self.trump):
            return Prospect(can, can)
        return Prospect(can * (TRUMP_STUCK if card.suit == self.trump else SIDE_STUCK), can)

    def _threat(self, seat: int, card: Card, held: int, lower: int, higher: int) -> float:
        """The chance that `seat` beats a card that has `lower` and `higher` cards beside it."""
        out = self._could_hold(seat)
        pool = sum(map(len, out.values()))
        above = self._above(card, out)
        overtaken = 1 - _chance_of_none(above, held, pool)
        # With no trump to win the lead back, players hold on to their high cards.
        if held > 1 and self.trump:
            overtaken *= OVERTAKEN * (GUARDED ** min(lower, above, 2) if above <= lower + 1 else 1)
        if jokers := out[NO_SUIT].count(HIGH_JOKER.rank):
            jokered = 1 - _chance_of_none(jokers, held, pool)
            overtaken += (1 - overtaken) * jokered * max(JOKERED, 1 / held)
        if card.suit == self.trump:
            return overtaken
        leads_before_it = min(higher + (above > 0 and lower > 0), held - 1)
        runs_out = _chance_of_at_most(leads_before_it, len(out[card.suit]), held, pool)
        has_trump = 1 - _chance_of_none(len(out[self.trump]), held, pool)
        return overtaken + (1 - overtaken) * runs_out * has_trump * (RUFFED if held > 1 else 1)

    def _above(self, card: Card, out: dict[str | None, list[int]]) -> int:
        """A twin counts unless the first of them wins."""
        least = card.rank + (self.position.rules.twins == "first")
        return sum(rank >= least for rank in out[card.suit])

    def _could_hold(self, seat: int) -> dict[str | None, list[int]]:
        voids = self.position.voids[seat]
        if not voids:
            return self.out
        return {suit: [] if suit in voids else ranks for suit, ranks in self.out.items()}

    def _beaten_by(self, seat: int, card: Card, led: str, held: int) -> tuple[float, float]:
        """The chances that `seat` is able to beat `card` in this trick, and has no choice."""
        out = self._could_hold(seat)
        pool = sum(map(len, out.values()))
        above = self._above(card, out)
        following = len(out[led])
        void = _chance_of_none(following, held, pool)
        able = forced = 0.0
        if card.suit == led:
            able = 1 - _chance_of_none(above, held, pool)
            forced = _chance_of_none(following - above, held, pool) - void
        if self.trump != led:
            ruffers = above if card.suit == self.trump else len(out[self.trump])
            ruff = void - _chance_of_none(following + ruffers, held, pool)
            able += ruff
            only_ruffers = _chance_of_none(pool - ruffers, held, pool)
            forced += ruff if self.position.rules.must_trump else min(ruff, only_ruffers)
        if jokers := out[NO_SUIT].count(HIGH_JOKER.rank):
            jokered = 1 - _chance_of_none(jokers, held, pool)
            able, forced = able + (1 - able) * jokered, forced + (held == 1) * (1 - able) * jokered
        return able, forced
