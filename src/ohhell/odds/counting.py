"""Counting deals without listing them. A set of cards is an integer with a bit for each copy."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import product
from math import comb, factorial, prod

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, MOST_JOKERS, SUITED, SUITS, Card

_SECOND_DECK = len(SUITED)
_FIRST_DECK = (1 << _SECOND_DECK) - 1
_JOKERS = ((1 << MOST_JOKERS) - 1) << 2 * _SECOND_DECK
COPIES = {card: (1 | 1 << _SECOND_DECK) << index for index, card in enumerate(SUITED)}
COPIES |= {HIGH_JOKER: _JOKERS, LOW_JOKER: _JOKERS << MOST_JOKERS}
"""Every copy that a deck can have."""
HIGH, LOW = COPIES[HIGH_JOKER], COPIES[LOW_JOKER]


def every_copy(cards: Iterable[Card]) -> int:
    return sum({COPIES[card] for card in cards})


def as_set(cards: Iterable[Card]) -> int:
    """As many copies of each as are given."""
    found = 0
    for card in cards:
        free = COPIES[card] & ~found
        found |= free & -free
    return found


def less(cards: int, gone: Iterable[Card]) -> int:
    """With one copy fewer of each."""
    for card in gone:
        copies = COPIES[card] & cards
        cards ^= copies & -copies
    return cards


def cards_in(cards: int) -> Iterator[Card]:
    """Each once, from the lowest rank up, and then the jokers."""
    return (card for card, copies in COPIES.items() if cards & copies)


SUIT_SETS = {suit: every_copy(card for card in SUITED if card.suit == suit) for suit in SUITS}
ABOVE = {card: every_copy(other for other in SUITED[at + 4 :: 4]) for at, card in enumerate(SUITED)}
"""The higher cards of its suit."""


def ways(choices: Iterable[int], in_pairs: int = 0) -> int:
    """In how many ways each player can be dealt a different card from their own set.

    Of the cards `in_pairs`, both twins are dealt or neither is. Twins must lie in the same sets.
    """
    if in_pairs:
        return _ways_with_pairs(tuple(sorted(choices)), in_pairs)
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
    first, *rest = choices
    return sum(
        kind.bit_count() * ways(cards & ~(kind & -kind) for cards in rest)
        for kind in _kinds(first, rest)
    )


def _kinds(cards: int, sets: Iterable[int]) -> list[int]:
    """Cards that lie in just the same sets are interchangeable, so one of a kind stands for all."""
    kinds = [cards] if cards else []
    for other in set(sets):
        kinds = [part for kind in kinds for part in (kind & other, kind & ~other) if part]
    return kinds


@lru_cache(maxsize=1 << 14)
def _ways_with_pairs(choices: tuple[int, ...], in_pairs: int) -> int:
    """Deals the pairs of one kind, to each group of players that could hold them, and goes on."""
    held = 0
    for cards in choices:
        held |= cards & in_pairs
    twinned = held & held >> _SECOND_DECK & _FIRST_DECK
    if not twinned:
        return ways(cards & ~in_pairs for cards in choices)
    kind, alike, total = _kinds(twinned, choices)[0], Counter(choices), 0
    pairs, rest = kind.bit_count(), ~(kind | kind << _SECOND_DECK)
    for taking in product(*(range(n + 1 if cards & kind else 1) for cards, n in alike.items())):
        takers = sum(taking)
        if takers % 2 == 0 and takers <= 2 * pairs:
            groups = prod(map(comb, alike.values(), taking))
            left = (
                cards & rest
                for (cards, count), gone in zip(alike.items(), taking, strict=True)
                for _ in range(count - gone)
            )
            total += groups * comb(pairs, takers // 2) * factorial(takers) * ways(left, in_pairs)
    return total
