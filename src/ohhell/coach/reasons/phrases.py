"""The noun phrases that stand in reasons."""

from ohhell.core.cards import Card, rank_name, suit_name
from ohhell.core.play.position import Position
from ohhell.text.message import Counted, Message, listed


def named(position: Position, *cards: Card) -> Message:
    """`ace and king of trumps`, for cards of one suit."""
    ranks, suit = listed(rank_name(card.rank) for card in cards), cards[0].suit
    if suit == position.trump:
        return Message("ranks_of_trumps", "{ranks} of trumps", ranks=ranks)
    return Message("ranks_of_suit", "{ranks} of {suit}", ranks=ranks, suit=suit_name(suit))


def tricks(count: int) -> Message:
    return Counted("tricks_in_reason", "one trick", "{count} tricks", count=count)


def more_tricks(count: int) -> Message:
    return Counted("more_tricks", "one more trick", "{count} more tricks", count=count)
