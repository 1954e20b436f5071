"""What a two-card chart is asked for. It is checked here, before any slow work."""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.bidding.trumps import Trumps
from ohhell.bidding.two_card_hands import Group, TwoCards, grouped_hands
from ohhell.core import fields
from ohhell.core.cards import SUIT_SIGNS, Card
from ohhell.core.errors import OhHellError
from ohhell.core.play.deal import check_cards
from ohhell.core.rules import Rules
from ohhell.odds.setting import fixed_trumps, trump_for
from ohhell.text.message import Message
from ohhell.text.words import quoted

CARDS = 2
_SEAT = Message("chart_your_seat", "Your seat")


class TwoCardQuestion(NamedTuple):
    rules: Rules
    players: int
    seat: int
    """From 0, in bidding order."""
    trumps: Trumps

    @classmethod
    def of(
        cls,
        rules: Rules,
        sizes: Sequence[int] | None,
        seat: int | None = None,
        turned: str | None = None,
        trump: str | None = None,
    ) -> "TwoCardQuestion":
        if not sizes or len(sizes) > 1:
            raise OhHellError(
                Message(
                    "two_cards_one_size",
                    "The two-card chart is for one table size. Say how many play, such as 4.",
                )
            )
        rules.check_players(players := sizes[0])
        place = fields.whole(0 if seat is None else seat, _SEAT, 0, players - 1)
        card = None if turned is None else Card(turned)
        return cls(rules, players, place, _trumps(rules, players, card, trump))

    @property
    def is_hooked(self) -> bool:
        return self.rules.hooked(CARDS) and self.seat == self.players - 1

    @property
    def suited_cards(self) -> list[Card]:
        """The chart has no room for a hand with a joker."""
        return [card for card in self.rules.cards_in_deck(self.players) if not card.is_joker]

    def holdings(self) -> dict[Group, list[tuple[TwoCards, Card | None]]]:
        """By group, each hand with each card that could be turned up beside it."""
        groups = grouped_hands(self.suited_cards, self.trumps.suit)
        found = {
            group: [
                (hand, up)
                for hand in hands
                for up in self.trumps.turned
                if up not in hand or hand.count(up) < self.rules.decks
            ]
            for group, hands in groups.items()
        }
        return {group: holdings for group, holdings in found.items() if holdings}


def check_cards_and_seat(cards: object, seat: int | None, trump: str | None) -> None:
    """Refuse a hand size that has no chart, and what the one-card chart would pass over."""
    if cards not in (1, CARDS):
        raise OhHellError(
            Message(
                "no_chart_for_so_many",
                "A chart is for 1 or 2 cards, not {given}. Larger hands have the guide.",
                given=quoted(cards),
            )
        )
    if cards == 1 and (seat is not None or trump is not None):
        raise OhHellError(
            Message("seat_needs_two_cards", "Only the two-card chart takes a seat or a trump.")
        )


def _trumps(rules: Rules, players: int, turned: Card | None, said: str | None) -> Trumps:
    fixed = fixed_trumps(rules, players, CARDS)
    none_left = rules.deals_whole_deck(players, CARDS)
    if turned and none_left:
        raise OhHellError(
            Message("no_card_left_to_turn", "Every card is dealt, so none can be turned up.")
        )
    if said is None and not turned and all(each in SUIT_SIGNS for each in fixed):
        said = fixed[0] if fixed else "S"  # One suit's chart is every other's too.
    suit = trump_for(rules, players, CARDS, said, turned)
    if turned:
        check_cards([turned], rules, players)
        return Trumps(suit, (turned,))
    if fixed or suit is None or suit not in SUIT_SIGNS:
        return Trumps(suit)
    if none_left and rules.no_card_left == "dealers-card":
        raise OhHellError(
            Message(
                "no_chart_with_dealers_card",
                "Here the dealer shows one of their two cards, which the chart cannot allow for.",
            )
        )
    return Trumps.by_turning(rules, players, CARDS, suit)
