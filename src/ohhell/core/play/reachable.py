"""Whether a game could have come to a position."""

from dataclasses import replace

from ohhell.core.cards import NO_SUIT, card_name, suit_name
from ohhell.core.errors import IllegalMove, InvalidPosition
from ohhell.core.line import HOOK_BROKEN
from ohhell.core.play.deal import against_turned, check_cards
from ohhell.core.play.position import Position
from ohhell.text.message import Counted, Message


def check_reachable(position: Position) -> None:
    _check_cards(position)
    _check_bids(position)
    _check_plays(position)
    _check_turn(position)


def _check_cards(position: Position) -> None:
    seat, turned, shown = position.seat, position.turned, position.shown
    held, played = sum(position.known, ()), [card for _, card in position.plays]
    check_cards([turned, *held, *played], position.rules, position.players)
    if turned and (why_not := against_turned(turned, position.trump)):
        raise InvalidPosition(why_not)
    if turned and position.rules.deals_whole_deck(position.players, position.cards):
        raise InvalidPosition(
            Message("no_card_to_turn", "The whole deck is dealt, so no card is left to turn up.")
        )
    if position.on_forehead:
        if position.hand or any(len(each) != (holder != seat) for holder, each in enumerate(shown)):
            raise InvalidPosition(
                Message(
                    "wrong_forehead_cards",
                    "On the forehead, hand is empty and shown has one card for each of the others.",
                )
            )
        return
    for holder, cards in enumerate(shown):
        if len(cards) > position.cards_held(holder):
            raise InvalidPosition(
                Message(
                    "too_many_shown", "Seat {seat} shows more cards than it holds.", seat=holder
                )
            )
    if not position.hands_are_hidden:
        _check_hand(position)
    elif position.hand:
        raise InvalidPosition(
            Message(
                "hand_seen_when_blind", "In a blind round, hand is empty until the bids are in."
            )
        )


def _check_hand(position: Position) -> None:
    seat, shown = position.seat, position.shown
    held = position.cards - sum(play.seat == seat for play in position.plays)
    if len(position.hand) != held:
        raise InvalidPosition(
            Counted(
                "wrong_cards_left",
                "The hand should have {count} card left, not {given}.",
                "The hand should have {count} cards left, not {given}.",
                count=held,
                given=len(position.hand),
            )
        )
    if not set(shown[seat]) <= set(position.hand):
        raise InvalidPosition(
            Message("shown_card_not_held", "A card is shown in your own hand that you do not hold.")
        )


def _check_bids(position: Position) -> None:
    made = [position.bids[seat] is not None for seat in position.bidding_order]
    if position.rules.bidding == "at-once" and any(made) and not all(made):
        raise InvalidPosition(
            Message(
                "sealed_bids_given", "Bids are sealed until the last is in, so all must be null."
            )
        )
    if made != sorted(made, reverse=True):
        skipped = position.bidding_order[made.index(False)]
        raise InvalidPosition(
            Message(
                "bid_skipped", "Seat {seat} has not bid yet, but a later seat has.", seat=skipped
            )
        )
    if any(made) and position.dealer_names and position.phase == "naming":
        raise InvalidPosition(
            Message(
                "bid_before_naming",
                "The high joker is turned up, so the dealer names trump before the first bid.",
            )
        )
    hooked = all(made) and position.rules.hooked(position.cards)
    if hooked and sum(bid or 0 for bid in position.bids) == position.cards:
        raise InvalidPosition(HOOK_BROKEN)
    if position.plays and position.phase in ("bidding", "naming"):
        raise InvalidPosition(
            Message(
                "played_before_bids", "No card is played until the bids are in and trump is known."
            )
        )


def _check_plays(position: Position) -> None:
    hand = [*position.hand, *(card for seat, card in position.plays if seat == position.seat)]
    out_of: set[tuple[int, str]] = set()
    for number, (seat, card) in enumerate(position.plays):
        before = replace(position, plays=position.plays[:number])
        if seat not in before.waiting_for:
            raise InvalidPosition(
                Message(
                    "seat_played_out_of_turn",
                    "Seat {seat} played the {card} out of turn.",
                    seat=seat,
                    card=card_name(card),
                )
            )
        if seat == position.seat:
            try:
                before.checked(card, hand)
            except IllegalMove as error:
                raise InvalidPosition(
                    Message(
                        "your_illegal_play",
                        "Your {card} was not a legal play: {cause}",
                        card=card_name(card),
                        cause=error.message,
                    )
                ) from None
            hand.remove(card)
        elif (seat, card.suit) in out_of:
            raise InvalidPosition(
                Message(
                    "seat_revoked",
                    "Seat {seat} played the {card} after showing no {suit}.",
                    seat=seat,
                    card=card_name(card),
                    suit=suit_name(card.suit),
                )
            )
        elif before.trick.led and card.suit not in (before.trick.led, NO_SUIT):
            out_of.add((seat, before.trick.led))


def _check_turn(position: Position) -> None:
    if position.phase == "over":
        raise InvalidPosition(
            Message("no_move_left", "The round is over, so there is no move to make.")
        )
    if position.seat not in position.waiting_for:
        raise InvalidPosition(
            Message(
                "another_seats_turn",
                "It is the turn of seat {due}, not of seat {seat}.",
                due=position.waiting_for[0],
                seat=position.seat,
            )
        )
    if position.on_forehead and position.phase == "playing":
        raise InvalidPosition(
            Message("forehead_plays_itself", "On the forehead the cards play themselves.")
        )
