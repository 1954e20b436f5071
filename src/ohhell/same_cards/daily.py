"""The daily deal. It follows from the date by SHA-256 alone, and may never change."""

from datetime import date
from hashlib import sha256

from ohhell.core import fields
from ohhell.core.cards import SUITED, Card
from ohhell.core.play.deal import Deal
from ohhell.core.play.trick import Play
from ohhell.core.rules import Rules
from ohhell.same_cards.set_game import SetGame
from ohhell.text.message import Message

PLAYERS = 4
HAND_SIZES = 3, 5, 7, 9
"""Each player deals once."""
LEVEL = "expert"
"""It makes one pass for a move, which the slowest phone can afford."""


def read_day(text: object) -> date:
    return fields.day(text, Message("the_day", "The day"))


def daily_game(day: date) -> SetGame:
    one_of_each_rank = list({card.rank: card for card in _shuffled(day, "cut")}.values())
    cut = tuple(map(Play, range(PLAYERS), one_of_each_rank))
    return SetGame(Rules(schedule=HAND_SIZES), cut, tuple(_deal(day, each) for each in HAND_SIZES))


def _deal(day: date, cards: int) -> Deal:
    turned, *deck = _shuffled(day, str(cards))
    hands = tuple(tuple(deck[seat * cards : (seat + 1) * cards]) for seat in range(PLAYERS))
    return Deal(hands, turned.suit, turned)


def _shuffled(day: date, purpose: str) -> list[Card]:
    return sorted(
        SUITED, key=lambda card: sha256(f"ohhell {day} {purpose} {card}".encode()).digest()
    )
