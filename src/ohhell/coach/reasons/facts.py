"""What is certain about a position, however the unseen cards lie."""

from ohhell.core.cards import Card
from ohhell.core.play.position import Position
from ohhell.core.play.trick import beats


def sure_winners(position: Position) -> list[Card]:
    """The trumps in hand that no card still out can beat, highest first."""
    trumps = [card for card in position.hand if card.suit == position.trump]
    sure = [card for card in trumps if not higher_out(position, card)]
    return sorted(sure, key=lambda card: -card.rank)


def higher_out(position: Position, card: Card) -> list[Card]:
    return [each for each in position.cards_out if each.suit == card.suit and each.rank > card.rank]


def seats_behind(position: Position) -> list[int]:
    """Those who play to this trick after us."""
    behind = position.players - 1 - len(position.trick.plays)
    return [(position.seat + step) % position.players for step in range(1, behind + 1)]


def goes_on_top(position: Position, card: Card) -> bool:
    trick = position.trick
    return not trick.plays or beats(card, trick.best.card, position.trump)


def threats(position: Position, card: Card) -> list[Card]:
    """The cards that would beat this one, and that someone behind us may hold."""
    return [
        other
        for other in position.cards_out
        if beats(other, card, position.trump)
        and any(other.suit not in position.voids[seat] for seat in seats_behind(position))
    ]


def may_trump(position: Position, card: Card) -> int | None:
    """A seat behind us that has shown it has none of the suit led, and may still hold a trump."""
    led = position.trick.led if position.trick.plays else card.suit
    trumps_out = any(other.suit == position.trump for other in position.cards_out)
    if card.suit == position.trump or not trumps_out:
        return None
    shown = ((seat, position.voids[seat]) for seat in seats_behind(position))
    return next((seat for seat, out in shown if led in out and position.trump not in out), None)
