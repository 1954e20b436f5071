"""One trick: who takes it, and what may be played to it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.core.cards import SUIT_NAMES, Card
from ohhell.core.rules import Rules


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


def duties(
    rules: Rules, hand: Sequence[Card], trick: Trick, *, broken: bool
) -> Iterator[tuple[Sequence[Card], str]]:
    """Each duty that binds this hand: the cards that it leaves, and why the others are barred.

    A duty that no card can meet binds nobody. Each narrows the one before, so the last
    gives the legal cards.
    """
    if not trick.plays:
        unbroken = rules.break_trump and not broken
        if unbroken and (others := [card for card in hand if card.suit != trick.trump]):
            yield others, "Trump may not be led until someone has played one."
        return
    led = SUIT_NAMES[trick.led]
    if following := [card for card in hand if card.suit == trick.led]:
        hand = following
        yield hand, f"You must follow suit: {led} were led, and you have one."
    elif rules.must_trump and (trumps := [card for card in hand if card.suit == trick.trump]):
        hand = trumps
        yield hand, f"You have no {led}, so you must play a trump."
    if rules.must_beat:
        best = trick.best.card
        if higher := [card for card in hand if beats(card, best, trick.trump)]:
            yield higher, f"You must beat the {best.name}, since you can."
