"""What everyone must hold, for one card to take a trick. A place counts from the lead."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, Card
from ohhell.odds.counting import COPIES, HIGH, LOW, SUIT_SETS
from ohhell.odds.setting import Setting

_ANYTHING = -1


class Case(NamedTuple):
    """Some deals. No two cases of one card and place share any."""

    allowed: tuple[int, ...]
    """By place."""
    in_pairs: int = 0
    """Cards that must cancel, if they are dealt at all."""


@lru_cache(maxsize=4096)
def winning_cases(setting: Setting, card: Card, place: int) -> tuple[Case, ...]:
    cases = [*_on_merit(setting, card, place)]
    if place == 0 and setting.twins == "cancel":
        cases += _by_default(setting, card)
    own = COPIES[card]
    return tuple(
        Case((*allowed[:place], allowed[place] & own, *allowed[place + 1 :]), in_pairs)
        for allowed, in_pairs in cases
    )


def _on_merit(setting: Setting, card: Card, place: int) -> Iterator[Case]:
    after = setting.players - place - 1
    if card == HIGH_JOKER:
        yield Case((~HIGH,) * place + (_ANYTHING,) * (1 + after))
        return
    if card == LOW_JOKER:
        if place == 0:
            yield Case((LOW,) * setting.players)
        return
    in_pairs = setting.beating(card) & ~HIGH if setting.twins == "cancel" else 0
    harmless = ~setting.beating(card) & ~COPIES[card] | in_pairs
    earlier = harmless | COPIES[card] * (setting.twins == "last")
    later = harmless | COPIES[card] * (setting.twins == "first")
    allowed = (earlier,) * place + (COPIES[card],) + (later,) * after
    if card.suit == setting.trump:
        yield Case(allowed, in_pairs)
    else:
        yield from _with_suit_led(setting, card.suit, Case(allowed, in_pairs), place)


def _by_default(setting: Setting, card: Card) -> Iterator[Case]:
    """The leader takes a trick in which every trump, and every card of the suit led, cancels."""
    trumps = SUIT_SETS[setting.trump] if setting.trump else 0
    for suit, whole in SUIT_SETS.items():
        if card == LOW_JOKER or card.suit == suit:
            nothing_left = Case((~HIGH,) * setting.players, whole | trumps)
            yield from _with_suit_led(setting, suit, nothing_left, setting.players - 1)


def _with_suit_led(setting: Setting, suit: str, case: Case, latest: int) -> Iterator[Case]:
    """A case for each place at which the suit can be set, after low jokers alone."""
    for at in range(min(latest, (setting.deck & LOW).bit_count()) + 1):
        led = (*(LOW,) * at, case.allowed[at] & SUIT_SETS[suit])
        yield case._replace(allowed=led + case.allowed[at + 1 :])
