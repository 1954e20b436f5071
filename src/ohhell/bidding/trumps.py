"""How trump is settled in the rounds that a chart or a guide is about."""

from typing import NamedTuple

from ohhell.core.cards import SUIT_SIGNS, Card
from ohhell.core.rules import Rules


class Trumps(NamedTuple):
    suit: str | None
    """As in a round: None for no trump, and `UNNAMED` where the highest bidder names it."""
    turned: tuple[Card | None, ...] = (None,)
    """The cards that may be turned up, each as likely as the next."""

    @classmethod
    def by_turning(cls, rules: Rules, players: int, cards: int, suit: str) -> "Trumps":
        """With any card of the suit turned up, if the deal leaves one."""
        if rules.deals_whole_deck(players, cards):
            return cls(suit)
        return cls(suit, tuple(card for card in rules.cards_in_deck(players) if card.suit == suit))

    @property
    def is_a_suit(self) -> bool:
        return self.suit in SUIT_SIGNS
