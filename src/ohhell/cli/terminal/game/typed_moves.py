"""Moves as they are typed: in the reader's own letters and words, or in the fixed spellings."""

from ohhell.core import fields
from ohhell.core.cards import RANKS, SUITS, Card, card_name, find_suit, rank_letters, suit_name
from ohhell.core.errors import IllegalMove, InvalidCard
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import Move
from ohhell.text.message import Message
from ohhell.text.words import quoted

_QUEEN = Card("QH")
EXAMPLE = Message(
    "card_as_typed", "{typed} ({card})", typed=rank_letters(_QUEEN), card=card_name(_QUEEN)
)


def move_typed(position: Position, typed: str) -> Move:
    """The legal move that this spells. Otherwise it raises `IllegalMove`, with the reason."""
    match position.phase:
        case "bidding":
            return position.checked(fields.numeral(typed), position.hand)
        case "naming":
            suits = {str(suit_name(suit)).casefold(): suit for suit in SUITS}
            return position.checked(suits.get(typed.casefold(), typed), position.hand)
    return position.checked(card_typed(typed), position.hand)


def card_typed(typed: str) -> Card:
    """The reader's own letters come first, since they are what is shown."""
    text = typed.casefold()
    for rank in RANKS:
        letters = str(rank_letters(rank)).casefold()
        if text.startswith(letters) and (suit := find_suit(text.removeprefix(letters))):
            return Card(rank + suit)
    try:
        return Card(typed)
    except InvalidCard:
        raise IllegalMove(
            Message(
                "typed_no_card",
                "{text} is not a card. Type rank then suit, as in {example}.",
                text=quoted(typed),
                example=EXAMPLE,
            )
        ) from None
