"""What one card does for the bid that another does not, read from the playouts of both.

The worse card either takes too many tricks or too few. The card in hand whose chance changes most
shows why, and how it comes to its end shows what to call that.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import more_tricks, named, these
from ohhell.coach.reasons.this_trick import why_it_loses, why_it_wins
from ohhell.core.cards import LOW_JOKER, Card, suit_name
from ohhell.core.play.position import Position
from ohhell.text.message import Message, sentences

MUCH, SOME, TRACE = 0.2, 0.03, 0.002
"""Differences in a card's chance."""


class Contrast(NamedTuple):
    """For the better card, and against the worse."""

    pro: Message
    con: Message


class Pair:
    """Two cards that could be played. A sentence calls the better `card`, and the worse `other`."""

    def __init__(
        self, position: Position, better: Estimate, worse: Estimate, names: Sequence[Message | str]
    ) -> None:
        self.position, self.better, self.worse, self.names = position, better, worse, names
        self.card, self.other = Card(better.move), Card(worse.move)
        self.need = facts.need(position, position.seat)
        self.now, self.other_now = better.takes(self.card), worse.takes(self.other)
        self.leads = all(card == LOW_JOKER for _, card in position.trick.plays)
        self.suited = [card for card in position.hand if not card.is_joker]
        self.cannot_win = not facts.goes_on_top(position, self.card)
        self.is_stronger = facts.strength(position, self.card) > facts.strength(
            position, self.other
        )

    def gain(self, card: Card, end: str = "takes") -> float:
        """How much likelier that end is for this card, after the better move."""
        chances: list[float] = [getattr(e.fates[card], end) for e in (self.better, self.worse)]
        return chances[0] - chances[1]

    def avoids_too_many(self) -> bool:
        bid = self.position.bids[self.position.seat] or 0
        saved = [w - b for w, b in zip(self.worse.tricks, self.better.tricks, strict=True)]
        return not self.need or sum(saved[bid + 1 :]) > sum(saved[:bid])

    def empties(self) -> bool:
        """Whether the better card, and not the worse, is the last of a side suit."""
        held = facts.of_suit(self.position, self.card.suit)
        return len(held) == 1 and self.card.suit != self.position.trump

    def guards(self, card: Card) -> bool:
        """Whether the worse card, and not the better, is a lower one of that card's suit."""
        return self.card.suit != card.suit == self.other.suit and self.other.rank < card.rank

    def said(
        self,
        pro: Message,
        con: Message,
        why: Message | None = None,
        key: Card | None = None,
        **more: object,
    ) -> Contrast:
        """`why` follows the first. `key` is a third card that they speak of."""
        cards = {"card": self.card, "other": self.other, "key": key or self.card}
        values: dict[str, object] = {
            place: named(self.position, card) for place, card in cards.items()
        }
        suit = self.card.suit and suit_name(self.card.suit)
        values |= {"suit": suit, "more": more_tricks(self.need), **more}
        return Contrast(sentences(pro.filled(**values), why), con.filled(**values))

    def why_it_wins(self) -> Message | None:
        return why_it_wins(self.position, self.better)

    def why_it_loses(self, estimate: Estimate) -> Message | None:
        return why_it_loses(self.position, estimate, self.names)

    def keeps_low(self) -> Contrast | None:
        """Where the better card is the stronger, and the worse a low one."""
        if not self.is_stronger or self.other.rank >= facts.HIGH:
            return None
        pro = Message(
            "keep_low",
            "You can spare the {card}. Keep the {other}, a low card, to duck with when you choose.",
        )
        con = Message("keep_low_con", "This uses up a low card that you may need to duck with.")
        return self.said(pro, con)

    def has_enough(self) -> bool:
        """Whether the cards that are kept will probably take the tricks that are needed."""
        kept = self.better.likeliest(self.need, but=self.card)
        return all(self.better.takes(card) >= 0.5 for card in kept)

    def winners(self) -> Message:
        return these(self.position, self.better.likeliest(self.need, but=self.card))
