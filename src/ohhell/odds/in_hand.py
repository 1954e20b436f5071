"""The ordinary one-card round, in which you see your own card and no other."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from itertools import groupby
from math import prod
from operator import and_
from random import Random

from ohhell.core.cards import SUITS, Card
from ohhell.odds.counting import COPIES, HIGH, LOW, SUIT_SETS, cards_in, every_copy, ways
from ohhell.odds.setting import Bids, Setting
from ohhell.odds.winning import winning_cases

Choices = tuple[int, ...]
"""By seat, the cards that it may hold."""


class InHand:
    """What the holder of `card` can work out, having heard these bids from the first seats."""

    def __init__(self, setting: Setting, seat: int, card: Card, heard: Bids) -> None:
        self.setting, self.seat, self.card, self.heard = setting, seat, card, heard
        self.unexpected: list[int] = []
        own = setting.deck & COPIES[card]  # Whichever copy: they are all alike.
        anything = setting.deck & ~own if own.bit_count() == 1 else setting.deck
        blind = tuple(own if at == seat else anything for at in range(setting.players))
        told = [cards_bidding(setting, heard[:at], bid) & anything for at, bid in enumerate(heard)]
        self.choices: Choices = (*told, *blind[len(told) :])
        if not ways(self.choices):
            self.choices = blind
            for at, cards in enumerate(told):
                if ways(narrowed := _narrowed(self.choices, at, cards)):
                    self.choices = narrowed
                else:
                    self.unexpected.append(at)
        self.deals = ways(self.choices)

    def chance_if_led_by(self, leader: int) -> Fraction:
        return Fraction(self._wins(self.choices, self.seat, self.card, leader), self.deals)

    def chance(self, bid: int) -> Fraction:
        """The chance of the trick after this bid, which matters where the highest bidder leads."""
        if self.setting.leader is not None:
            return self.chance_if_led_by(self.setting.leader)
        wins = sum(
            self._wins(choices, self.seat, self.card, self.setting.leader_after(bids))
            for bids, choices in self._auctions(bid, self.heard, self.choices, until_a_one=True)
        )
        return Fraction(wins, self.deals)

    def share_of_win(self, bid: int, totals: Sequence[int]) -> Fraction:
        setting, total = self.setting, Fraction(0)
        for bids, choices in self._auctions(bid, self.heard, self.choices):
            for winner in range(setting.players):
                if share := setting.share_of_win(self.seat, totals, bids, winner):
                    leader, cards = setting.leader_after(bids), cards_in(choices[winner])
                    total += share * sum(
                        self._wins(choices, winner, card, leader) for card in cards
                    )
        return total / self.deals

    @property
    def draws_per_sample(self) -> float:
        """On average. It is thousands where unlikely bids leave many seats the same few cards."""
        return prod(cards.bit_count() for cards in self.choices) / self.deals

    def sampled_shares(self, totals: Sequence[int], deals: int, rng: Random) -> list[list[float]]:
        """For each bid, the share of the win in each of some deals that fit the bids heard."""
        setting = self.setting
        options, share = (
            cache(self._options),
            cache(partial(setting.share_of_win, self.seat, totals)),
        )
        shares: list[list[float]] = [[], []]
        for _ in range(deals):
            cards = self._sample(rng)
            for bid in (0, 1):
                bids = self.heard
                for card in cards[len(bids) :]:
                    bids += (next(b for b, held in options(bid, bids) if held & COPIES[card]),)
                winner = setting.winner(cards, setting.leader_after(bids))
                shares[bid].append(float(share(bids, winner)))
        return shares

    def _sample(self, rng: Random) -> list[Card]:
        # Drawing each seat by itself, and starting again on a clash, favours no deal.
        choices = [_listed(cards) for cards in self.choices]
        while len(set(copies := [rng.choice(each) for each in choices])) < len(choices):
            pass
        return [card for card, _ in copies]

    def _options(self, own_bid: int, earlier: Bids) -> list[tuple[int, int]]:
        """Each bid that may come next, and the cards that make it."""
        forced = self.setting.forced_bid(earlier)
        if forced is not None or len(earlier) == self.seat:
            return [(own_bid if forced is None else forced, self.setting.deck)]
        return [(bid, cards_bidding(self.setting, earlier, bid)) for bid in (0, 1)]

    def _auctions(
        self, own_bid: int, bids: Bids, choices: Choices, *, until_a_one: bool = False
    ) -> Iterator[tuple[Bids, Choices]]:
        """Each way that the bidding can go on, and the cards that each seat then may hold."""
        if len(bids) == self.setting.players or (until_a_one and 1 in bids):
            yield bids, choices
            return
        for bid, cards in self._options(own_bid, bids):
            if ways(narrowed := _narrowed(choices, len(bids), cards)):
                yield from self._auctions(own_bid, (*bids, bid), narrowed, until_a_one=until_a_one)

    def _wins(self, choices: Choices, winner: int, card: Card, leader: int) -> int:
        """The deals in which `winner` holds `card`, and it takes the trick."""
        in_play_order = choices[leader:] + choices[:leader]
        return sum(
            ways(map(and_, in_play_order, allowed), in_pairs)
            for allowed, in_pairs in winning_cases(
                self.setting, card, (winner - leader) % len(choices)
            )
        )


def _narrowed(choices: Choices, seat: int, cards: int) -> Choices:
    return (*choices[:seat], choices[seat] & cards, *choices[seat + 1 :])


@lru_cache(maxsize=256)
def _listed(cards: int) -> list[tuple[Card, int]]:
    """Each copy, with a number to tell it from the others."""
    return [
        (card, n) for card in cards_in(cards) for n in range((cards & COPIES[card]).bit_count())
    ]


def cards_bidding(setting: Setting, earlier: Bids, bid: int) -> int:
    """The cards with which a player who bids for points would like to make this bid."""
    ones = _cards_bidding_one(setting, (0,) * len(earlier) if setting.sealed else earlier)
    return ones if bid else setting.deck & ~ones


@lru_cache(maxsize=1 << 14)
def _cards_bidding_one(setting: Setting, earlier: Bids) -> int:
    leaders = [setting.leader_after((*earlier, bid)) for bid in (0, 1)]
    heard = () if setting.sealed else earlier
    told = [cards_bidding(setting, heard[:at], bid) for at, bid in enumerate(heard)]
    own = setting.for_seat(len(earlier))
    (lost_0, won_0), (lost_1, won_1) = own.points
    changes_once = (won_0 - lost_0) * (won_1 - lost_1) <= 0

    def bid_with(card: Card) -> int:
        player = InHand(setting, len(earlier), card, heard)
        chances = {leader: player.chance_if_led_by(leader) for leader in set(leaders)}
        return own.better_bid([chances[leader] for leader in leaders])

    def kind(card: Card) -> object:
        """Of two cards that the same bids speak of, the higher never has the worse chance."""
        copies = [(cards & COPIES[card]).bit_count() for cards in (setting.deck, *told)]
        return copies if changes_once else card

    # The side suits are all alike, so one answers for the rest.
    side = [suit for suit in SUITS if suit != setting.trump]
    ones = every_copy(joker for joker in cards_in(setting.deck & (HIGH | LOW)) if bid_with(joker))
    for suits in [side, [setting.trump]] if setting.trump else [side]:
        for _, alike in groupby(cards_in(setting.deck & SUIT_SETS[suits[0]]), kind):
            run = list(alike)
            for card, bid in zip(run, _changing_once(run, bid_with), strict=True):
                ones |= bid * every_copy(Card(card[0] + suit) for suit in suits)
    return ones & setting.deck


def _changing_once(cards: Sequence[Card], bid_with: Callable[[Card], int]) -> list[int]:
    """Each card's bid, without working out most of them."""
    lowest = bid_with(cards[0])
    if len(cards) == 1 or bid_with(cards[-1]) == lowest:
        return [lowest] * len(cards)
    change = bisect_left(cards, True, 1, len(cards) - 1, key=lambda card: bid_with(card) != lowest)
    return [lowest] * change + [1 - lowest] * (len(cards) - change)
