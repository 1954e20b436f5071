"""What the bids and plays suggest that each rival holds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ohhell.coach.reasons.phrases import seat_names
from ohhell.core.cards import SUITS, Card
from ohhell.core.play.position import Position
from ohhell.text.message import Message

MOST_CARDS, LEAST_CHANCE = 3, 0.15
TELLING = 1.5
"""A card is worth naming when it is this many times as likely as in a random hand."""


@dataclass(frozen=True)
class RivalView:
    """A rival who has bid or played, and whose hand is not yet empty."""

    seat: int
    name: Message | str
    suits: dict[str, float]
    """How many cards of each suit they can be expected to hold."""
    voids: tuple[str, ...]
    """The suits that they have shown themselves to be out of."""
    cards: dict[str, float]
    """The few cards that their moves point to most, each with its chance."""


def rivals_who_moved(position: Position) -> list[int]:
    return [
        seat
        for seat in position.bidding_order
        if seat != position.seat and position.bids[seat] is not None and position.cards_held(seat)
    ]


def rival_view(
    position: Position, seat: int, chances: Mapping[Card, float], names: Sequence[str]
) -> RivalView:
    by_chance = position.cards_held(seat) / max(1, len(position.unseen))
    least = min(max(LEAST_CHANCE, TELLING * by_chance), 0.9)
    likely = sorted(chances, key=lambda card: (-chances[card], -card.rank))[:MOST_CARDS]
    return RivalView(
        seat=seat,
        name=seat_names(position, names)[seat],
        suits={suit: sum(p for card, p in chances.items() if card.suit == suit) for suit in SUITS},
        voids=tuple(sorted(position.voids[seat])),
        cards={str(card): min(1.0, chances[card]) for card in likely if chances[card] >= least},
    )
