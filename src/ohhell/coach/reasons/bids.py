"""What to say of a bid, and of naming trump."""

from typing import Literal

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import named, tricks
from ohhell.core.cards import RANKS, SUITS, Card, card_name, rank_name, suit_name
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.message import Counted, Message, listed

KING = RANKS.index("K")

Outlook = Literal["over", "a_trick", "under", "no_trick", "about", "nearly_always", "hardly_ever"]
"""What is likely to come of a bid."""


def on_one_card(position: Position, bid: Estimate) -> Message:
    hand = position.hand
    card = named(position, *hand) if hand else Message("hidden_card", "hidden card")
    values = {"card": card, "chance": percent(bid.tricks[1])}
    if (forbidden := position.forbidden_bid) is not None:
        return Message(
            "one_card_hooked",
            "The hook forbids {forbidden}, so you must bid {bid}, "
            "and your {card} takes the trick {chance} of the time.",
            forbidden=forbidden,
            bid=bid.move,
            **values,
        )
    if bid.move:
        return Message(
            "one_card_bid_1", "Your {card} takes the trick {chance} of the time.", **values
        )
    return Message(
        "one_card_bid_0",
        "Your {card} takes the trick {chance} of the time, so 0 is right {make} of the time.",
        make=percent(bid.make),
        **values,
    )


def on_bid(position: Position, estimate: Estimate, worse: bool) -> Message:
    bid, sure = int(estimate.move), facts.sure_winners(position)
    forbidden = position.forbidden_bid if position.forbidden_bid in (bid - 1, bid + 1) else None
    if bid < len(sure):
        return Message(
            "bid_below_winners",
            "Your {winners} will take {tricks}, so a bid of {bid} cannot be made.",
            winners=named(position, *sure),
            tricks=tricks(len(sure)),
            bid=bid,
        )
    if forbidden is not None and sure and len(sure) in (bid - 1, bid):
        return _on_hooked_winners(named(position, *sure), len(sure), bid, forbidden)
    outlook, held, chance = _outlook(estimate, worse), _strength(position), percent(estimate.make)
    if forbidden is None:
        return _on_free_bid(outlook, held=_with_bids_heard(position, held), bid=bid, chance=chance)
    return _on_hooked_bid(outlook, forbidden=forbidden, held=held, bid=bid, chance=chance)


def _outlook(estimate: Estimate, worse: bool) -> Outlook:
    bid = int(estimate.move)
    if worse and sum(estimate.tricks[bid + 1 :]) > 0.5:
        return "over" if bid else "a_trick"
    if worse and sum(estimate.tricks[:bid]) > 0.5:
        return "under" if bid > 1 else "no_trick"
    if 0.05 < estimate.make < 0.95:
        return "about"
    return "nearly_always" if estimate.make > 0.5 else "hardly_ever"


def _on_free_bid(outlook: Outlook, **values: object) -> Message:
    return {
        "over": Message(
            "free_bid_over", "With {held}, you will usually take more than {bid}.", **values
        ),
        "a_trick": Message(
            "free_bid_a_trick", "With {held}, you will usually take a trick.", **values
        ),
        "under": Message(
            "free_bid_under", "With {held}, you will usually take fewer than {bid}.", **values
        ),
        "no_trick": Message(
            "free_bid_no_trick", "With {held}, you will usually take no trick.", **values
        ),
        "about": Message(
            "free_bid_about", "With {held}, you make {bid} about {chance} of the time.", **values
        ),
        "nearly_always": Message(
            "free_bid_nearly_always", "With {held}, you nearly always make {bid}.", **values
        ),
        "hardly_ever": Message(
            "free_bid_hardly_ever", "With {held}, you hardly ever make {bid}.", **values
        ),
    }[outlook]


def _on_hooked_bid(outlook: Outlook, **values: object) -> Message:
    return {
        "over": Message(
            "hooked_bid_over",
            "The hook forbids {forbidden}, and with {held}, you will usually take more than {bid}.",
            **values,
        ),
        "a_trick": Message(
            "hooked_bid_a_trick",
            "The hook forbids {forbidden}, and with {held}, you will usually take a trick.",
            **values,
        ),
        "under": Message(
            "hooked_bid_under",
            "The hook forbids {forbidden}, and with {held}, "
            "you will usually take fewer than {bid}.",
            **values,
        ),
        "no_trick": Message(
            "hooked_bid_no_trick",
            "The hook forbids {forbidden}, and with {held}, you will usually take no trick.",
            **values,
        ),
        "about": Message(
            "hooked_bid_about",
            "The hook forbids {forbidden}, and with {held}, "
            "you make {bid} about {chance} of the time.",
            **values,
        ),
        "nearly_always": Message(
            "hooked_bid_nearly_always",
            "The hook forbids {forbidden}, and with {held}, you nearly always make {bid}.",
            **values,
        ),
        "hardly_ever": Message(
            "hooked_bid_hardly_ever",
            "The hook forbids {forbidden}, and with {held}, you hardly ever make {bid}.",
            **values,
        ),
    }[outlook]


def _on_hooked_winners(winners: Message, sure: int, bid: int, forbidden: int) -> Message:
    values = {"forbidden": forbidden, "winners": winners, "tricks": tricks(sure), "bid": bid}
    if bid > sure:
        return Message(
            "hooked_bid_one_more",
            "The hook forbids {forbidden}, and your {winners} will take {tricks}, "
            "so with a bid of {bid} you need one more.",
            **values,
        )
    return Message(
        "hooked_bid_no_more",
        "The hook forbids {forbidden}, and your {winners} will take {tricks}, "
        "so with a bid of {bid} you need no more.",
        **values,
    )


def _strength(position: Position) -> Message:
    trumps = [card for card in position.hand if card.suit == position.trump]
    others = [card for card in position.hand if card.suit != position.trump]
    held: list[Message] = []
    if len(trumps) > 2:
        held.append(
            Counted(
                "held_trumps_up_to",
                "{count} trump up to the {rank}",
                "{count} trumps up to the {rank}",
                count=len(trumps),
                rank=rank_name(trumps[0].rank),
            )
        )
    elif trumps:
        held.append(_the(named(position, *trumps)))
    elif position.trump in tuple(SUITS):
        held.append(Message("held_no_trumps", "no trumps"))
    if others:
        held += _high_cards([card for card in others if card.rank >= KING], bool(trumps))
    return listed(held)


def _high_cards(high: list[Card], beside_trumps: bool) -> list[Message]:
    if len(high) in (1, 2):
        return [_the(card_name(card)) for card in high]
    if high and beside_trumps:
        phrase: Message = Counted(
            "held_other_high_cards",
            "{count} ace or king in the other suits",
            "{count} aces or kings in the other suits",
            count=len(high),
        )
    elif high:
        phrase = Counted(
            "held_high_cards", "{count} ace or king", "{count} aces or kings", count=len(high)
        )
    elif beside_trumps:
        phrase = Message("held_no_other_high_card", "no ace or king in the other suits")
    else:
        phrase = Message("held_no_high_card", "no ace or king")
    return [phrase]


def _the(cards: Message) -> Message:
    return Message("held_cards", "the {cards}", cards=cards)


def _with_bids_heard(position: Position, held: Message) -> Message:
    """Only where they say something: far more, or far fewer, than the bidders' share."""
    bids = [bid for bid in position.bids if bid is not None]
    if abs(sum(bids) - len(bids) * position.cards / position.players) < 1.5:
        return held
    if not sum(bids):
        return Message("held_and_nothing_bid", "{held}, and nothing bid so far", held=held)
    return Counted(
        "held_and_tricks_bid",
        "{held}, and {count} trick bid so far",
        "{held}, and {count} tricks bid so far",
        count=sum(bids),
        held=held,
    )


def on_naming(position: Position, estimate: Estimate) -> Message:
    suit = suit_name(str(estimate.move))
    if not position.hand:
        return Message(
            "naming_blind",
            "With {suit} as trumps, your card wins {chance} of the time.",
            suit=suit,
            chance=percent(estimate.tricks[1]),
        )
    if held := [card for card in position.hand if card.suit == estimate.move]:
        return Counted(
            "naming_held_suit",
            "You would have {count} trump, up to the {card}.",
            "You would have {count} trumps, up to the {card}.",
            count=len(held),
            card=card_name(held[0]),
        )
    return Message(
        "naming_void_suit", "You hold no {suit}, so you would have no trumps.", suit=suit
    )
