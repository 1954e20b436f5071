"""Every two-card hand, grouped so that the groups fit on a postcard."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from ohhell.core.cards import RANKS, Card

Shape = Literal["two_trumps", "trump_and_side", "one_suit", "two_suits"]
TwoCards = tuple[Card, Card]

MOST_BANDS = 7
_ALONE = 2
"""The ace and the king never share a band."""


class Group(NamedTuple):
    """A band is the letters of its ranks, lowest first."""

    shape: Shape
    first: str
    """The band of the lone trump, or else of the higher card."""
    second: str


def bands_of(deck: Sequence[Card]) -> list[str]:
    """Highest first. The lower that a card is, the less its exact rank matters."""
    ranks = RANKS[min(card.rank for card in deck) :]
    bands: list[str] = []
    while ranks:
        width = 1 if len(bands) < _ALONE else max(1, len(ranks) // (MOST_BANDS - len(bands)))
        bands.append(ranks[-width:])
        ranks = ranks[:-width]
    return bands


def grouped_hands(deck: Sequence[Card], trump: str | None) -> dict[Group, list[TwoCards]]:
    band = {rank: each for each in bands_of(deck) for rank in each}
    groups = defaultdict(list)
    strongest_first = sorted(deck, key=lambda card: (card.suit == trump, card.rank), reverse=True)
    for first, second in combinations(strongest_first, 2):
        shape: Shape
        if first.suit == trump:
            shape = "two_trumps" if second.suit == trump else "trump_and_side"
        else:
            shape = "one_suit" if first.suit == second.suit else "two_suits"
        groups[Group(shape, band[first[0]], band[second[0]])].append((first, second))
    return groups
