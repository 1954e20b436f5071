"""Counting deals without listing them. A set of cards is an integer with a bit for each."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

from ohhell.core.cards import DECK, SUITS, Card

BIT = {card: 1 << index for index, card in enumerate(DECK)}


def as_set(cards: Iterable[Card]) -> int:
    return sum(BIT[card] for card in cards)


def cards_in(cards: int) -> Iterator[Card]:
    return (card for card, bit in BIT.items() if cards & bit)


SUIT_SETS = {suit: as_set(card for card in DECK if card.suit == suit) for suit in SUITS}


def below(card: Card) -> int:
    """The lower cards of its suit."""
    return SUIT_SETS[card.suit] & (BIT[card] - 1)


def above(card: Card) -> int:
    return SUIT_SETS[card.suit] & -(BIT[card] << 1)


def ways(choices: Iterable[int]) -> int:
    """In how many ways each player can be dealt a different card from their own set."""
    return _ways(tuple(sorted(choices, key=int.bit_count)))


@lru_cache(maxsize=1 << 16)
def _ways(choices: tuple[int, ...]) -> int:
    if not choices:
        return 1
    # A set that each other one lies either inside or outside can be dealt from last.
    for at in reversed(range(len(choices))):
        cards, taken = choices[at], -1
        for other in choices:
            if (shared := other & cards) == other:
                taken += 1
            elif shared:
                break
        else:
            left = cards.bit_count() - taken
            return left * _ways(choices[:at] + choices[at + 1 :]) if left > 0 else 0
    # Cards that lie in just the same sets are interchangeable, so one of a kind stands for all.
    first, *rest = choices
    kinds = [first] if first else []
    for other in set(rest):
        kinds = [part for kind in kinds for part in (kind & other, kind & ~other) if part]
    return sum(kind.bit_count() * ways(cards & ~(kind & -kind) for cards in rest) for kind in kinds)
