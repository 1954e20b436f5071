"""Cutting and dealing: all the chance that there is in the game."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, SUITED, SUITS, Card, card_name, parse_suit
from ohhell.core.errors import InvalidDeal
from ohhell.core.play.tabletop import UNNAMED
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.core.rules.options import NO_CARD_LEFT, TRUMPS
from ohhell.text.message import Message

DEALERS_SEAT = Message("the_dealers_seat", "The dealer's seat")


class Deal(NamedTuple):
    hands: tuple[tuple[Card, ...], ...]
    trump: str | None
    turned: Card | None = None
    dealers_card: Card | None = None
    """The card in the dealer's hand that everyone saw, where it stood in for a turned card."""


def cut_for_deal(players: int, rng: Random) -> tuple[tuple[Play, ...], ...]:
    """Cut until one card is highest. It is a plain deck: the game's may be all aces."""
    cuts = []
    seats = list(range(players))
    while len(seats) > 1:
        cut = tuple(map(Play, seats, rng.sample(SUITED, len(seats))))
        cuts.append(cut)
        highest = max(card.rank for _, card in cut)
        seats = [seat for seat, card in cut if card.rank == highest]
    return tuple(cuts)


def won_the_cut(cuts: tuple[tuple[Play, ...], ...]) -> int:
    return max(cuts[-1], key=lambda play: play.card.rank).seat


def fixed_trump(choice: str) -> str | None:
    """The trump that a choice settles before any card is seen."""
    if choice in ("turned", "named"):
        return UNNAMED
    return None if choice == "none" else parse_suit(choice)


def trump_shown(card: Card) -> str | None:
    """What a turned card makes trump. A high joker leaves it to the dealer."""
    return UNNAMED if card == HIGH_JOKER else card.suit or None


def shuffle_and_deal(
    rules: Rules, players: int, cards: int, dealer: int, choice: str, rng: Random
) -> Deal:
    """Deal a round whose trump is settled as `choice` says."""
    deck = list(rules.cards_in_deck(players))
    rng.shuffle(deck)
    hands = tuple(tuple(deck[seat * cards : (seat + 1) * cards]) for seat in range(players))
    if choice != "turned":
        return Deal(hands, fixed_trump(choice))
    if stock := deck[players * cards :]:
        return Deal(hands, trump_shown(stock[0]), turned=stock[0])
    if rules.no_card_left == "dealers-card":
        return Deal(hands, trump_shown(hands[dealer][-1]), dealers_card=hands[dealer][-1])
    return Deal(hands, rng.choice(SUITS) if rules.no_card_left == "cut" else None)


def check_cards(cards: Iterable[Card | None], rules: Rules, players: int) -> None:
    """Refuse a card that is there more often than in the deck."""
    deck = Counter(rules.cards_in_deck(players))
    for card, count in Counter(filter(None, cards)).items():
        if count > deck[card]:
            raise InvalidDeal(_too_many(card, count, deck[card]))


def _too_many(card: Card, count: int, in_deck: int) -> Message:
    name = card_name(card)
    if in_deck > 1:
        return Message(
            "card_too_often",
            "The {card} is there {times} times, and the deck has {copies}.",
            card=name,
            times=count,
            copies=in_deck,
        )
    if in_deck:
        return Message("card_twice", "The {card} is there twice.", card=name)
    if card.is_joker:
        return Message("no_such_joker", "There is no {card} under these rules.", card=name)
    return Message(
        "card_stripped", "The {card} is stripped from the deck under these rules.", card=name
    )


def against_turned(card: Card, trump: str | None) -> Message | None:
    """Why this cannot be trump with that card turned up, if it cannot."""
    if trump == trump_shown(card) or (trump and card == HIGH_JOKER):
        return None
    if card == HIGH_JOKER:
        return Message(
            "turned_high_joker", "The high joker is turned up, so the dealer names a suit."
        )
    if card.is_joker:
        return Message("turned_low_joker", "The low joker is turned up, so there is no trump.")
    return Message(
        "turned_is_not_trump",
        "The {card} is turned up, so its suit must be trump.",
        card=card_name(card),
    )


def check_trump(deal: Deal, rules: Rules, choice: str) -> None:
    """Refuse a deal whose trump was not settled as `choice` says."""
    none_left = rules.deals_whole_deck(len(deal.hands), len(deal.hands[0]))
    way = rules.no_card_left if choice == "turned" and none_left else choice
    if deal.turned and way != "turned":
        raise InvalidDeal(Message("no_card_is_turned", "The rules turn no card in this round."))
    if way == "turned" and not deal.turned:
        raise InvalidDeal(Message("turned_card_missing", "The rules turn a card in this round."))
    if deal.dealers_card and way != "dealers-card":
        raise InvalidDeal(
            Message(
                "dealers_card_not_shown",
                "The rules do not show the dealer's last card in this round.",
            )
        )
    if way == "dealers-card" and not deal.dealers_card:
        raise InvalidDeal(
            Message("dealers_card_missing", "The rules show the dealer's last card in this round.")
        )
    if face_up := deal.turned or deal.dealers_card:
        possible: tuple[str | None, ...] = (trump_shown(face_up),)
    else:
        possible = tuple(SUITS) if way == "cut" else (fixed_trump(way),)
    if deal.trump not in possible:
        raise InvalidDeal(
            Message(
                "trump_against_rules",
                "Trump does not follow this round's rule: “{choice}”.",
                choice=TRUMPS.get(way) or NO_CARD_LEFT[way],
            )
        )
