"""Cards that may repeat, as two masks: one of each kind, and the spares.

A card's spare is its own bit. A joker has up to three, in its own bit and the two above.
"""

from ohhell.engine.kernels.bits import lowest, size
from ohhell.engine.kernels.compiled import inlined

HIGH_JOKER, LOW_JOKER = 13, 16 + 13
"""They lie in the room above the aces."""
HIGH, LOW = 1 << HIGH_JOKER, 1 << LOW_JOKER
JOKERS = HIGH | LOW


@inlined
def _room_for(cards: int) -> int:
    return cards | (cards & JOKERS) * 6


@inlined
def card_of_spare(place: int) -> int:
    return min(place, place & 48 | 13)


@inlined
def count_in(kinds: int, spares: int, cards: int) -> int:
    return size(kinds & cards) + size(spares & _room_for(cards))


@inlined
def with_card(kinds: int, spares: int, card: int) -> tuple[int, int]:
    bit = 1 << card
    if kinds & bit:
        return kinds, spares | ((spares & _room_for(bit)) + bit)
    return kinds | bit, spares


@inlined
def without_card(kinds: int, spares: int, card: int) -> tuple[int, int]:
    bit = 1 << card
    if spares & bit:
        return kinds, spares ^ (((spares & _room_for(bit)) + bit) >> 1)
    return kinds & ~bit, spares


@inlined
def joined(kinds: int, spares: int, more_kinds: int, more_spares: int) -> tuple[int, int]:
    """Each bit of the last two is one card, so they may be any part of a pile."""
    twins, kinds = kinds & more_kinds, kinds | more_kinds
    while twins:
        kinds, spares = with_card(kinds, spares, lowest(twins))
        twins &= twins - 1
    while more_spares:
        kinds, spares = with_card(kinds, spares, card_of_spare(lowest(more_spares)))
        more_spares &= more_spares - 1
    return kinds, spares
