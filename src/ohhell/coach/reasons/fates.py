"""What is known of whether a card takes this trick."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import named
from ohhell.core.cards import Card, suit_name
from ohhell.core.play.position import Position
from ohhell.text.message import Counted, Message

FateKind = Literal[
    "loses", "wins", "rival_void", "one_threat", "overtrump", "higher", "higher_or_trump", "trump"
]
"""It is beaten already, or cannot be, or else this is what may yet beat it."""


class Fate(NamedTuple):
    kind: FateKind
    values: dict[str, Message | str]
    """For the places of a sentence that tells it."""
    likely_beaten: bool = False


def fate_of(position: Position, card: Card, names: Sequence[Message | str]) -> Fate:
    trick, name = position.trick, named(position, card)
    led = trick.led if trick.plays else card.suit
    if not facts.goes_on_top(position, card):
        return Fate("loses", {"card": name}, likely_beaten=True)
    if not (threats := facts.threats(position, card)):
        return Fate("wins", {"card": name})
    if (seat := facts.may_trump(position, card)) is not None:
        values = {"card": name, "rival": names[seat], "led": suit_name(led)}
        return Fate("rival_void", values, likely_beaten=True)
    if len(threats) == 1:
        return Fate("one_threat", {"card": name, "threat": named(position, *threats)})
    if card.suit == position.trump != led:
        return Fate("overtrump", {"card": name, "led": suit_name(led)})
    higher = [each for each in threats if each.suit == card.suit]
    if len(higher) > 1:
        still_out = _higher_cards(position, card.suit, len(higher))
        return Fate("higher", {"card": name, "higher": still_out}, likely_beaten=len(higher) > 2)
    if higher:
        return Fate("higher_or_trump", {"card": name, "threat": named(position, *higher)})
    return Fate("trump", {"card": name})


def _higher_cards(position: Position, suit: str, count: int) -> Message:
    if suit == position.trump:
        return Counted(
            "higher_trumps", "{count} higher trump", "{count} higher trumps", count=count
        )
    return Counted(
        "higher_of_suit",
        "{count} higher card of {suit}",
        "{count} higher {suit}",
        count=count,
        suit=suit_name(suit),
    )
