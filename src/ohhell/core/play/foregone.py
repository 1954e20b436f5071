"""Whether a player's choices for the rest of a round can still change anything."""

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, Card
from ohhell.core.play.position import Position
from ohhell.core.play.trick import beats


def is_foregone(position: Position) -> bool:
    """By what this seat knows, so a hand that merely happens to be safe does not count."""
    if position.phase != "playing" or len(position.hand) < 2:
        return False
    all_alike = set(position.legal) == set(position.hand) and len(position.equal_moves) == 1
    return all_alike or _takes_the_rest(position) or _takes_no_more(position) or _scored(position)


def _against(position: Position) -> list[Card]:
    """The cards that this hand may yet meet."""
    rivals = (voids for seat, voids in enumerate(position.voids) if seat != position.seat)
    gone = frozenset.intersection(*rivals)
    on_table = [card for _, card in position.trick.plays]
    return on_table + [card for card in position.cards_out if card.suit not in gone]


def _takes_the_rest(position: Position) -> bool:
    return not position.trick.plays and not any(
        other == card or beats(other, card, position.trump)
        for other in _against(position)
        for card in position.hand
    )


def _takes_no_more(position: Position) -> bool:
    against = _against(position)
    # After a low joker any card may set the suit, and any may be left when twins have cancelled.
    if LOW_JOKER in against or (position.rules.decks > 1 and position.rules.twins == "cancel"):
        return False
    return bool(position.trick.plays) and not any(
        card.suit == position.trump
        or card == HIGH_JOKER
        or any(other.suit == card.suit and other.rank <= card.rank for other in against)
        for card in position.hand
    )


def _scored(position: Position) -> bool:
    """Every seat has the same points, however the tricks now fall."""
    if position.runs and not all(map(position.busted, range(position.players))):
        return False
    return all(
        len(set(position.points[bid or 0][taken : taken + position.tricks_left + 1])) == 1
        for bid, taken in zip(position.bids, position.taken, strict=True)
    )
