"""The noun phrases that stand in reasons."""

from collections.abc import Iterable, Sequence
from typing import Literal

from ohhell.core.cards import HIGH_JOKER, Card, card_name, in_hand_order, rank_name, suit_name
from ohhell.core.play.position import Position
from ohhell.text.message import Counted, Message, listed

Joiner = Literal["and", "or"]
MOST_NAMED = 3
"""More cards than this are counted, not named."""


def named(position: Position, *cards: Card, joiner: Joiner = "and") -> Message:
    """`ace and king of trumps`, for cards of one suit."""
    if cards[0].is_joker:
        return card_name(cards[0])
    names = (_rank(card, cards.count(card)) for card in dict.fromkeys(cards))
    ranks, suit = listed(names, joiner), cards[0].suit
    if suit == position.trump:
        return Message("ranks_of_trumps", "{ranks} of trumps", ranks=ranks)
    return Message("ranks_of_suit", "{ranks} of {suit}", ranks=ranks, suit=suit_name(suit))


def _rank(card: Card, copies: int) -> Message:
    name = rank_name(card.rank)
    return Message("rank_twice", "{rank} (twice)", rank=name) if copies > 1 else name


def these(position: Position, cards: Iterable[Card], joiner: Joiner = "and") -> Message:
    """`the ace and king of trumps and the ace of hearts`."""
    suits: dict[str, list[Card]] = {}
    for card in in_hand_order(cards, position.trump):
        suits.setdefault(card.suit or card, []).append(card)
    return listed((_of_one_suit(position, each, joiner) for each in suits.values()), joiner)


def _of_one_suit(position: Position, cards: Sequence[Card], joiner: Joiner) -> Message:
    count = len(cards)
    if cards[0] == HIGH_JOKER:
        return Counted("these_high_jokers", "the high joker", "{count} high jokers", count=count)
    if cards[0].is_joker:
        return Counted("these_low_jokers", "the low joker", "{count} low jokers", count=count)
    if len(cards) <= MOST_NAMED:
        return Message("these_cards", "the {cards}", cards=named(position, *cards, joiner=joiner))
    if cards[0].suit == position.trump:
        return Counted("these_trumps", "{count} trump", "{count} trumps", count=len(cards))
    return Counted(
        "these_of_suit",
        "{count} card of {suit}",
        "{count} {suit}",
        count=len(cards),
        suit=suit_name(cards[0].suit),
    )


def tricks(count: int) -> Message:
    return Counted("tricks_in_reason", "one trick", "{count} tricks", count=count)


def more_tricks(count: int) -> Message:
    return Counted("more_tricks", "one more trick", "{count} more tricks", count=count)


def seat_names(position: Position, names: Sequence[str]) -> Sequence[Message | str]:
    """No sentence opens with one, since a name such as "the 2nd player" has no capital."""
    unnamed = range(len(names), position.players)
    return [*names, *(Message("seat_in_reason", "seat {seat}", seat=at) for at in unnamed)]
