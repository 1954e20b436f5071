"""One sentence for each move, chosen by what is true of the position."""

from collections.abc import Sequence

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import bids
from ohhell.coach.reasons.cards import CardReasons
from ohhell.core.cards import Card
from ohhell.core.play.position import Position
from ohhell.text.message import Message

MUCH_LESS_LIKELY = 0.1


def reason(
    position: Position, move: Estimate, best: Estimate, names: Sequence[str] = ()
) -> Message:
    """`names` are by seat."""
    worse = bool(best.lead_over(move, "points")) and move.make < best.make - MUCH_LESS_LIKELY
    if position.phase == "naming":
        return bids.on_naming(position, move)
    if position.phase == "bidding":
        one_card = position.cards == 1
        return bids.on_one_card(position, move) if one_card else bids.on_bid(position, move, worse)
    cards = CardReasons(position, names)
    return cards.against(Card(move.move), move.make) if worse else cards.of(Card(move.move))
