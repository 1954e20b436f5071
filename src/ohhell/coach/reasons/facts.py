"""What is certain about a position, however the unseen cards lie."""

from ohhell.core.cards import HIGH_JOKER, RANKS, Card, without
from ohhell.core.play.position import Position
from ohhell.core.play.trick import beats

HIGH = RANKS.index("T")
"""From here up, a card is never called low."""


def need(position: Position, seat: int) -> int:
    """The tricks that a seat still needs, which is below zero once it has gone over."""
    return (position.bids[seat] or 0) - position.taken[seat]


def of_suit(position: Position, suit: str | None) -> list[Card]:
    """The cards in hand, highest first."""
    return sorted((card for card in position.hand if card.suit == suit), key=lambda c: -c.rank)


def strength(position: Position, card: Card) -> tuple[bool, int]:
    return card.suit == position.trump or card == HIGH_JOKER, card.rank


def sure_winners(position: Position) -> list[Card]:
    """The trumps in hand that no card still out can beat, highest first."""
    trumps = () if HIGH_JOKER in position.cards_out else of_suit(position, position.trump)
    return [
        card for card in trumps if not (higher_out(position, card) or card in position.cards_out)
    ]


def higher_out(position: Position, card: Card) -> list[Card]:
    return [each for each in position.cards_out if each.suit == card.suit and each.rank > card.rank]


def seats_behind(position: Position) -> list[int]:
    """Those who play to this trick after us."""
    behind = position.players - 1 - len(position.trick.plays)
    return [(position.seat + step) % position.players for step in range(1, behind + 1)]


def goes_on_top(position: Position, card: Card) -> bool:
    """Whether it can win this trick, now or once twins have cancelled."""
    trick = position.trick
    if trick.taken_by(card):
        return True
    may_cancel = position.rules.twins == "cancel" and trick.best.card in position.cards_out
    may_be_left = card.suit in (trick.led, trick.trump) and not trick.best.card.is_joker
    return may_cancel and may_be_left and bool(seats_behind(position))


def threats(position: Position, card: Card) -> list[Card]:
    """The cards that would beat this one, and that someone behind us may hold."""
    return [
        other
        for other in position.cards_out
        if (beats(other, card, position.trump) or _is_twin_to_fear(position, other, card))
        and any(other.suit not in position.voids[seat] for seat in seats_behind(position))
    ]


def _is_twin_to_fear(position: Position, other: Card, card: Card) -> bool:
    return other == card and not card.is_joker and position.rules.twins != "first"


def is_sure_now(position: Position, card: Card) -> bool:
    return position.trick.taken_by(card) and not threats(position, card)


def trumps_are_out(position: Position) -> bool:
    """Whether a rival may hold one."""
    rivals = (seat for seat in range(position.players) if seat != position.seat)
    may_hold = any(position.trump not in position.voids[seat] for seat in rivals)
    return may_hold and any(card.suit == position.trump for card in position.cards_out)


def loses_the_bid(position: Position, card: Card) -> bool:
    """Whether the bid is certain to be missed once this card is played."""
    wanted, kept = need(position, position.seat), without(sure_winners(position), [card])
    fewest = len(kept) + is_sure_now(position, card)
    most = position.tricks_left - 1 + goes_on_top(position, card)
    return not fewest <= wanted <= most


def may_trump(position: Position, card: Card) -> int | None:
    """A seat behind us that has shown it has none of the suit led, and may still hold a trump."""
    led = position.trick.led or card.suit
    trumps_out = any(other.suit == position.trump for other in position.cards_out)
    if card.suit == position.trump or card.is_joker or not trumps_out:
        return None
    shown = ((seat, position.voids[seat]) for seat in seats_behind(position))
    return next((seat for seat, out in shown if led in out and position.trump not in out), None)
