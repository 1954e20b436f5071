"""Whether a game could have come to a position."""

from dataclasses import replace

from ohhell.core import fields
from ohhell.core.cards import SUIT_NAMES
from ohhell.core.errors import InvalidPosition
from ohhell.core.play.deal import check_cards
from ohhell.core.play.position import Position
from ohhell.text.words import count


def check_reachable(position: Position) -> None:
    _check_cards(position)
    _check_bids(position)
    _check_plays(position)
    _check_turn(position)


def _check_cards(position: Position) -> None:
    seat, turned, shown = position.seat, position.turned, position.shown
    others = [card for holder, cards in enumerate(shown) if holder != seat for card in cards]
    played = [card for _, card in position.plays]
    check_cards([turned, *position.hand, *others, *played], position.rules, position.players)
    if turned and turned.suit != position.trump:
        raise InvalidPosition(f"The {turned.name} is turned up, so its suit must be trump.")
    dealt = position.cards * position.players
    if turned and dealt == len(position.rules.cards_in_deck(position.players)):
        raise InvalidPosition("The whole deck is dealt, so no card is left to turn up.")
    if position.on_forehead:
        if position.hand or any(len(each) != (holder != seat) for holder, each in enumerate(shown)):
            raise InvalidPosition(
                "On the forehead, hand is empty and shown has one card for each of the others."
            )
        return
    held = position.cards - sum(play.seat == seat for play in position.plays)
    if len(position.hand) != held:
        raise InvalidPosition(
            f"The hand should have {count(held, 'card')} left, not {len(position.hand)}."
        )
    if not set(shown[seat]) <= set(position.hand):
        raise InvalidPosition("A card is shown in your own hand that you do not hold.")
    for holder, cards in enumerate(shown):
        if len(cards) > position.cards_held(holder):
            raise InvalidPosition(f"Seat {holder} shows more cards than it holds.")


def _check_bids(position: Position) -> None:
    made = [position.bids[seat] is not None for seat in position.bidding_order]
    if position.rules.bidding == "at-once" and any(made) and not all(made):
        raise InvalidPosition("Bids are sealed until the last is in, so all must be null.")
    if made != sorted(made, reverse=True):
        skipped = position.bidding_order[made.index(False)]
        raise InvalidPosition(f"Seat {skipped} has not bid yet, but a later seat has.")
    hooked = all(made) and position.rules.hooked(position.cards)
    if hooked and sum(bid or 0 for bid in position.bids) == position.cards:
        raise InvalidPosition("The bids add up to the tricks, which the hook forbids.")
    if position.plays and position.phase in ("bidding", "naming"):
        raise InvalidPosition("No card is played until the bids are in and trump is known.")


def _check_plays(position: Position) -> None:
    hand = [*position.hand, *(card for seat, card in position.plays if seat == position.seat)]
    out_of: set[tuple[int, str]] = set()
    for number, (seat, card) in enumerate(position.plays):
        before = replace(position, plays=position.plays[:number])
        if seat not in before.waiting_for:
            raise InvalidPosition(f"Seat {seat} played the {card.name} out of turn.")
        if seat == position.seat:
            with fields.reported_as(InvalidPosition, f"Your {card.name} was not a legal play"):
                before.checked(card, hand)
            hand.remove(card)
        elif (seat, card.suit) in out_of:
            raise InvalidPosition(
                f"Seat {seat} played the {card.name} after showing no {SUIT_NAMES[card.suit]}."
            )
        elif before.trick.plays and card.suit != before.trick.led:
            out_of.add((seat, before.trick.led))


def _check_turn(position: Position) -> None:
    if position.phase == "over":
        raise InvalidPosition("The round is over, so there is no move to make.")
    if position.seat not in position.waiting_for:
        raise InvalidPosition(
            f"It is the turn of seat {position.waiting_for[0]}, not of seat {position.seat}."
        )
    if position.on_forehead and position.phase == "playing":
        raise InvalidPosition("On the forehead the cards play themselves.")
