"""Which cards of a hand are to win and how the rest will lose, as a bid's playouts show it."""

from collections.abc import Sequence

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import MOST_NAMED, named, these, tricks
from ohhell.core.cards import LOW_JOKER, SUITS, Card
from ohhell.core.play.position import Position
from ohhell.text.message import Counted, Message

RELIABLE, DANGER = 0.8, 0.12
"""The chance of a trick from which a card is counted on, and from which it is a danger."""


def to_win(estimate: Estimate) -> list[Card]:
    """The cards for the bid, and one more where it is about as good as the last of them."""
    bid = int(estimate.move)
    cards = estimate.likeliest(bid + 1)
    if not bid or (last := estimate.takes(cards[bid - 1])) >= RELIABLE:
        return cards[:bid]
    return cards if estimate.takes(cards[-1]) > 0.6 * last else cards[:bid]


def winning(position: Position, estimate: Estimate) -> Message | None:
    cards = to_win(estimate)
    if len(cards) > MOST_NAMED:
        return _by_kind(position, cards[: int(estimate.move)])
    sure = [card for card in cards if estimate.takes(card) >= RELIABLE]
    if not (hopes := cards[len(sure) :]):
        if not sure:
            return None
        return Message("bid_count", "Count on {sure}.", sure=these(position, sure))
    wanted = int(estimate.move) - len(sure)
    values = {"hopes": these(position, hopes, "or" if len(hopes) > wanted else "and")}
    if sure:
        return Counted(
            "bid_count_and_hope",
            "Count on {sure}, and hope for one more from {hopes}.",
            "Count on {sure}, and hope for {count} more from {hopes}.",
            count=wanted,
            sure=these(position, sure),
            **values,
        )
    return Message("bid_hope", "Hope for {tricks} from {hopes}.", tricks=tricks(wanted), **values)


def _by_kind(position: Position, cards: Sequence[Card]) -> Message:
    side = [card for card in cards if card.suit != position.trump]
    in_trumps = tricks(len(cards) - len(side))
    if not side:
        return Message("bid_trumps_win", "Your trumps should win {tricks}.", tricks=in_trumps)
    if len(side) == len(cards):
        return Message(
            "bid_best_cards_win",
            "Your best cards should win {tricks}, and the {card} is the surest.",
            tricks=tricks(len(side)),
            card=named(position, side[0]),
        )
    if len(side) <= 2:
        return Message(
            "bid_trumps_and_named",
            "Your trumps should win {tricks}, and the rest must come from {cards}.",
            tricks=in_trumps,
            cards=these(position, side),
        )
    if any(card.is_joker for card in side):
        return Message(
            "bid_trumps_and_jokers",
            "Your trumps should win {tricks}, and your jokers and high cards the rest.",
            tricks=in_trumps,
        )
    return Message(
        "bid_trumps_and_others",
        "Your trumps should win {tricks}, and your other suits the rest.",
        tricks=in_trumps,
    )


def no_trumps(position: Position) -> Message | None:
    if position.trump not in tuple(SUITS) or facts.of_suit(position, position.trump):
        return None
    return Message("bid_no_trumps", "You have no trumps.")


def losing(position: Position, estimate: Estimate, but: Sequence[Card] = ()) -> Message | None:
    """How the cards that are not to win will lose."""
    told = (*to_win(estimate), *but)
    if not (rest := [c for c in estimate.likeliest(position.cards) if c not in told]):
        return None
    is_danger = estimate.takes(rest[0]) >= DANGER
    suspects = [card for card in rest if card.suit == rest[0].suit or not is_danger]
    if (
        (top := max(suspects, key=lambda card: card.rank)).rank >= facts.HIGH
        or is_danger
        or len(rest) == 1
    ):
        return danger(position, estimate, top)
    if told:
        return Message("bid_rest_low", "The rest are low cards, to duck with.")
    return Message("bid_all_low", "You hold only low cards, so you can duck.")


def danger(position: Position, estimate: Estimate, card: Card) -> Message:
    fate, name = estimate.fates[card], named(position, card)
    if card == LOW_JOKER:
        return Message("danger_low_joker", "The low joker lets you duck any one trick.")
    if fate.takes > 0.5 or card.is_joker:
        return Message("danger_hard", "The {card} is a danger, and hard to duck with.", card=name)
    has_guard = facts.of_suit(position, card.suit)[-1].rank < facts.HIGH <= card.rank
    if has_guard and card.suit != position.trump:
        return Message("danger_guarded", "The {card} is guarded, so you can duck.", card=name)
    if fate.thrown >= max(fate.trumped, fate.ducks + fate.exits):
        return Message(
            "danger_thrown",
            "The {card} can often be thrown away, once you are void in the suit led.",
            card=name,
        )
    if fate.trumped > fate.ducks + fate.exits:
        return Message(
            "danger_trumped",
            "The {card} is often trumped by someone who is void.",
            card=name,
        )
    if card.rank < facts.HIGH and (fate.takes < DANGER or card.suit == position.trump):
        return Message(
            "danger_low", "The {card} is low, so it can duck under a higher one.", card=name
        )
    return Message(
        "danger_ducks", "The {card} is a danger, but can often duck under a higher one.", card=name
    )


def far_too_high(position: Position, cards: Sequence[Card]) -> Message:
    return Message(
        "bid_far_too_high",
        "Much too high: {cards} would have to win as well.",
        cards=these(position, cards),
    )


def too_high(position: Position, estimate: Estimate, card: Card) -> Message:
    """`card` is the one that the bid asks too much of."""
    fate, name = estimate.fates[card], named(position, card)
    if card == LOW_JOKER:
        return Message("bid_too_high_joker", "Too high: even the low joker would have to win.")
    if card.rank < facts.HIGH and fate.takes < 0.5:
        return Message(
            "bid_too_high_low",
            "Too high: a low card, the {card}, would have to win.",
            card=name,
        )
    leads = position.first_leader == position.seat
    if not leads and fate.thrown >= max(fate.trumped, fate.ducks + fate.exits):
        return Message(
            "bid_too_high_unled",
            "Too high: the {card} would have to win, and its suit may never be led.",
            card=name,
        )
    if fate.trumped > fate.ducks + fate.exits:
        return Message(
            "bid_too_high_trumped",
            "Too high: the {card} would have to win, and someone who is void may trump it.",
            card=name,
        )
    if not facts.higher_out(position, card):
        return Message(
            "bid_too_high_spare",
            "Too high: the {card} would have to win, with no trick to spare.",
            card=name,
        )
    return Message(
        "bid_too_high_beaten",
        "Too high: the {card} would have to win, and a higher card may beat it.",
        card=name,
    )
