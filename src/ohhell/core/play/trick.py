"""One trick: who takes it, and what may be played to it."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, NO_SUIT, Card, card_name, suit_name
from ohhell.core.rules import Rules
from ohhell.text.message import Message


class Play(NamedTuple):
    seat: int
    card: Card


def beats(card: Card, best: Card, trump: str | None) -> bool:
    """Whether `card` outranks the one that is winning a trick. A twin does not."""
    if card.suit == best.suit or card.is_joker or best.is_joker:
        return card.rank > best.rank
    return card.suit == trump


class Trick(NamedTuple):
    """In which the first of two twins ranks higher."""

    plays: tuple[Play, ...]
    trump: str | None

    @property
    def led(self) -> str:
        """The suit to follow. There is none under low jokers alone, or if a high one came next."""
        for _, card in self.plays:
            if card != LOW_JOKER:
                return card.suit
        return NO_SUIT

    @property
    def best(self) -> Play:
        """The play that has taken the trick, or is taking it so far."""
        best = self.plays[0]
        for play in self.plays[1:]:
            if self._takes_over(play.card, best.card):
                best = play
        return best

    @property
    def winner(self) -> int:
        return self.best.seat

    @property
    def cancelled(self) -> tuple[Play, ...]:
        """The twins that have dropped out."""
        return ()

    def taken_by(self, card: Card) -> bool:
        """Whether this card, played next, would be taking the trick."""
        return not self.plays or self._takes_over(card, self.best.card)

    def _takes_over(self, card: Card, best: Card) -> bool:
        return beats(card, best, self.trump)


class _LastTwinWins(Trick):
    __slots__ = ()

    def _takes_over(self, card: Card, best: Card) -> bool:
        return beats(card, best, self.trump) or (card == best and not card.is_joker)


class _TwinsCancel(Trick):
    __slots__ = ()

    @property
    def cancelled(self) -> tuple[Play, ...]:
        cards = [card for _, card in self.plays if not card.is_joker]
        return tuple(play for play in self.plays if cards.count(play.card) > 1)

    @property
    def best(self) -> Play:
        out, suits = self.cancelled, (self.led, self.trump)
        left = tuple(
            play
            for play in self.plays
            if play not in out and (play.card.suit in suits or play.card == HIGH_JOKER)
        )
        return Trick(left, self.trump).best if left else self.plays[0]

    def taken_by(self, card: Card) -> bool:
        play = Play(-1, card)
        return _TwinsCancel((*self.plays, play), self.trump).best == play


TRICKS: dict[str, type[Trick]] = {"first": Trick, "last": _LastTwinWins, "cancel": _TwinsCancel}
"""By the rules' `twins`."""

Duty = tuple[Sequence[Card], Callable[[Trick], Message]]
"""The cards that it leaves, and a way to say why the others are barred, which few callers ask."""


def duties(rules: Rules, hand: Sequence[Card], trick: Trick, *, broken: bool) -> Iterator[Duty]:
    """Each duty that binds the cards of this hand that have a suit. None binds a joker.

    A duty that no card can meet binds nobody. Each narrows the one before.
    """
    if not trick.plays:
        unbroken = rules.break_trump and not broken
        others = (card for card in hand if card.suit not in (trick.trump, NO_SUIT))
        if unbroken and (plain := list(others)):
            yield plain, _trump_unbroken
        return
    if not (led := trick.led):
        return
    if following := [card for card in hand if card.suit == led]:
        hand = following
        yield hand, _must_follow
    elif rules.must_trump and (trumps := [card for card in hand if card.suit == trick.trump]):
        hand = trumps
        yield hand, _must_trump
    if rules.must_beat and (higher := [c for c in hand if not c.is_joker and trick.taken_by(c)]):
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
    if trick.best in trick.cancelled:
        return Message("must_take_over", "You must take the trick over, since you can.")
    return Message(
        "must_beat", "You must beat the {card}, since you can.", card=card_name(trick.best.card)
    )
