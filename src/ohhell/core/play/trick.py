"""One trick: who takes it, and what may be played to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ohhell.core.cards import Card, card_name, suit_name
from ohhell.core.rules import Rules
from ohhell.text.message import Message


class Play(NamedTuple):
    seat: int
    card: Card


def beats(card: Card, best: Card, trump: str | None) -> bool:
    """Whether `card` takes over a trick that `best` is winning."""
    return card.rank > best.rank if card.suit == best.suit else card.suit == trump


class Trick(NamedTuple):
    plays: tuple[Play, ...]
    trump: str | None

    @property
    def led(self) -> str:
        return self.plays[0].card.suit

    @property
    def best(self) -> Play:
        """The play that has taken the trick, or is taking it so far."""
        best = self.plays[0]
        for play in self.plays[1:]:
            if beats(play.card, best.card, self.trump):
                best = play
        return best

    @property
    def winner(self) -> int:
        return self.best.seat


Duty = tuple[Sequence[Card], Callable[[Trick], Message]]
"""The cards that it leaves, and a way to say why the others are barred, which few callers ask."""


def duties(rules: Rules, hand: Sequence[Card], trick: Trick, *, broken: bool) -> Iterator[Duty]:
    """Each duty that binds this hand.

    A duty that no card can meet binds nobody. Each narrows the one before, so the last
    gives the legal cards.
    """
    if not trick.plays:
        unbroken = rules.break_trump and not broken
        if unbroken and (others := [card for card in hand if card.suit != trick.trump]):
            yield others, _trump_unbroken
        return
    led = trick.led
    if following := [card for card in hand if card.suit == led]:
        hand = following
        yield hand, _must_follow
    elif rules.must_trump and (trumps := [card for card in hand if card.suit == trick.trump]):
        hand = trumps
        yield hand, _must_trump
    if rules.must_beat:
        best = trick.best.card
        if higher := [card for card in hand if beats(card, best, trick.trump)]:
            yield higher, _must_beat


def _trump_unbroken(trick: Trick) -> Message:
    return Message("trump_not_broken", "Trump may not be led until someone has played one.")


def _must_follow(trick: Trick) -> Message:
    return Message(
        "must_follow_suit",
        "You must follow suit: {suit} were led, and you have one.",
        suit=suit_name(trick.led),
    )


def _must_trump(trick: Trick) -> Message:
    return Message(
        "must_play_trump",
        "You have no {suit}, so you must play a trump.",
        suit=suit_name(trick.led),
    )


def _must_beat(trick: Trick) -> Message:
    return Message(
        "must_beat", "You must beat the {card}, since you can.", card=card_name(trick.best.card)
    )
