"""Why a move is good or bad: a sentence or two that name the cause, and the rest as detail."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons.bids import BidReasons, ProbeResult
from ohhell.coach.reasons.cards import CardReasons
from ohhell.coach.reasons.phrases import these
from ohhell.coach.reasons.short_calls import on_blind_bid, on_naming, on_one_card
from ohhell.core.cards import Card, suit_name
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.message import Counted, Message, listed, sentences

MOST_NAMED_AS_LEVEL = 2


class Why(NamedTuple):
    reason: Message
    detail: Message


def needs_probing(position: Position) -> bool:
    return position.phase == "bidding" and len(position.hand) > 1


def explained(
    position: Position,
    ranked: Sequence[Estimate],
    names: Sequence[str] = (),
    probed: ProbeResult | None = None,
) -> list[Why]:
    """For each move of `ranked`, which has the best first. `names` are by seat."""
    level = list(takewhile(lambda each: not ranked[0].lead_over(each, "points"), ranked))
    speaker: CardReasons | BidReasons | None = None
    if position.phase == "playing":
        speaker = CardReasons(position, level, ranked[len(level) :], names)
    elif needs_probing(position):
        speaker = BidReasons(position, ranked, probed or ProbeResult())

    def why(estimate: Estimate) -> Why:
        is_good = any(each is estimate for each in level)
        if speaker:
            reason = speaker.good(estimate) if is_good else speaker.bad(estimate)
            detail = sentences(*speaker.detail(estimate))
        else:
            on_bid = on_blind_bid if position.is_blind else on_one_card
            on_call = on_naming if position.phase == "naming" else on_bid
            reason, detail = on_call(position, estimate), _how_often(estimate)
        others = [each for each in level if is_good and each is not estimate]
        return Why(sentences(reason, _level_with(position, others)), detail)

    return [why(each) for each in ranked]


def _how_often(estimate: Estimate) -> Message:
    chance = percent(estimate.make)
    return Message("detail_make", "You then make your bid {chance} of the time.", chance=chance)


def _level_with(position: Position, others: Sequence[Estimate]) -> Message | None:
    moves = [each.move for each in others]
    if not moves:
        return None
    if position.phase == "bidding":
        bids = listed(sorted(moves[:MOST_NAMED_AS_LEVEL]), "or")
        return Message("level_with_bid", "This bid is level with a bid of {bids}.", bids=bids)
    if position.phase == "naming":
        suits = listed(suit_name(str(move)) for move in moves)
        return Message("level_with_suit", "This suit is level with {suits}.", suits=suits)
    if len(moves) <= MOST_NAMED_AS_LEVEL:
        cards = these(position, map(Card, moves))
        return Message("level_with_cards", "This card is level with {cards}.", cards=cards)
    return Counted(
        "level_with_many",
        "This card is level with {count} other card.",
        "This card is level with {count} other cards.",
        count=len(moves),
    )
