"""The two-card chart's figures again, from `core` and the public bot, with none of its own code."""

from itertools import combinations
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from ohhell import Round, bot


class Recount(NamedTuple):
    chance: float
    points: list[float]
    """By deal, following the chart."""
    rival_points: list[list[float]]
    """The same for each other first choice, with its best bid where the hook forbids it."""

    @property
    def error(self):
        """At 95%, if the deals were a sample."""
        deals = len(self.points)
        share = (self.chance * deals + 2) / (deals + 4)
        return 1.96 * sqrt(share * (1 - share) / (deals + 4))

    @property
    def lost(self):
        return max(0, max(map(fmean, self.rival_points)) - fmean(self.points))


class Table:
    """Spades are trump, and `expert` sits in every seat."""

    def __init__(self, rules, players, seat):
        self.rules, self.players, self.seat = rules, players, seat
        self.deck, self._expert, self._moves = rules.cards_in_deck(players), bot("expert", 0), {}

    def hands(self, cell):
        return [hand for hand in combinations(self.deck, 2) if _is_in(cell, hand)]

    def every_deal(self, cell, turned):
        """For two players."""
        for hand in self.hands(cell):
            if turned not in hand:
                rest = [card for card in self.deck if card not in (*hand, turned)]
                yield from (self._dealt(hand, other, turned) for other in combinations(rest, 2))

    def some_deals(self, cell, count, rng):
        hands = self.hands(cell)
        for _ in range(count):
            hand = rng.choice(hands)
            rest = [card for card in self.deck if card not in hand]
            rest.remove(turned := rng.choice([card for card in rest if card.suit == "S"]))
            yield self._dealt(hand, rng.sample(rest, 2 * self.players - 2), turned)

    def recount(self, cell, deals):
        ends = [self._ends(round_) for round_ in deals]
        made = [(end.get(cell.bid) or end[cell.if_hooked]).made for end in ends]
        rivals = [
            max((_points(ends, bid, other) for other in range(3) if other != bid), key=sum)
            for bid in range(3)
            if bid != cell.bid
        ]
        return Recount(fmean(made), _points(ends, cell.bid, cell.if_hooked), rivals)

    def _dealt(self, hand, others, turned):
        hands = [others[at : at + 2] for at in range(0, len(others), 2)]
        hands.insert(self.seat, hand)
        return Round.dealt(self.rules, hands, dealer=self.players - 1, turned=turned)

    def _ends(self, round_):
        """By legal bid."""
        while round_.to_move != self.seat:
            round_ = self._moved(round_)
        ends = {}
        for bid in round_.legal_bids:
            played = round_.bid(bid)
            while played.phase != "over":
                played = self._moved(played)
            ends[bid] = End(played.taken[self.seat] == bid, played.points[self.seat])
        return ends

    def _moved(self, round_):
        legal = round_.legal_moves
        if len(legal) == 1:
            return round_.move(legal[0])
        seen = round_.hand(round_.to_move), round_.turned, round_.bids, round_.plays
        if seen not in self._moves:
            self._moves[seen] = self._expert(round_.position())
        return round_.move(self._moves[seen])


class End(NamedTuple):
    made: bool
    points: int


def _points(ends, bid, if_hooked):
    return [(end.get(bid) or end[if_hooked]).points for end in ends]


def _is_in(cell, hand):
    low, high = hand
    trumps = [card.suit for card in hand].count("S")
    if trumps == 1:
        shape, (first, second) = "trump_and_side", (low, high) if low.suit == "S" else (high, low)
    else:
        shape = "two_trumps" if trumps else "one_suit" if low.suit == high.suit else "two_suits"
        first, second = high, low
    return shape == cell.shape and first[0] in cell.first and second[0] in cell.second
