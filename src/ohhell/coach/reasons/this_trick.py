"""Why a card will win the trick under way, or lose it, where a player might not see why."""

from collections.abc import Sequence

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import named
from ohhell.core.cards import RANKS, Card, suit_name
from ohhell.core.play.position import Position
from ohhell.text.message import Message

ACE, MIDDLING = RANKS.index("A"), RANKS.index("7")


def why_it_wins(position: Position, estimate: Estimate) -> Message | None:
    card, behind = Card(estimate.move), facts.seats_behind(position)
    if estimate.takes(card) < 0.5 or card.is_joker:
        return None
    if not behind:
        return Message("wins_last", "You play last, so it is sure to win.")
    if not facts.higher_out(position, card) and card.rank < ACE:
        return Message("wins_top", "No higher card of its suit is still out.")
    if card.suit != position.trump and position.trump and not facts.trumps_are_out(position):
        return Message("wins_no_trumps_left", "Nobody else has a trump left.")
    if facts.threats(position, card) and all(facts.need(position, at) == 0 for at in behind):
        return Message("wins_others_duck", "Nobody after you wants a trick, so they will duck.")
    return None


def why_it_loses(
    position: Position, estimate: Estimate, names: Sequence[Message | str]
) -> Message | None:
    card, behind = Card(estimate.move), facts.seats_behind(position)
    if (
        not facts.goes_on_top(position, card)
        or card.is_joker
        or not behind
        or estimate.takes(card) > 0.7
    ):
        return None
    name, taker = named(position, card), max(behind, key=lambda seat: estimate.takers[seat])
    if (void := facts.may_trump(position, card)) is not None:
        return Message(
            "loses_to_void",
            "The {card} may be trumped by {rival}, who is void in {led}.",
            card=name,
            rival=names[void],
            led=suit_name(position.trick.led or card.suit),
        )
    could_win = card.rank >= MIDDLING or card.suit == position.trump
    if could_win and facts.need(position, taker) > 0 and estimate.takers[taker] > 0.4:
        return Message(
            "loses_to_need",
            "The {card} may be beaten by {rival}, who needs tricks and plays after you.",
            card=name,
            rival=names[taker],
        )
    threats = sorted(facts.threats(position, card), key=lambda each: each.rank)
    higher = [each for each in threats if each.suit == card.suit]
    if 0 < len(higher) <= 2:
        return Message(
            "loses_to_higher",
            "Someone after you may hold the {higher}.",
            higher=named(position, *dict.fromkeys(reversed(higher))),
        )
    return None
