"""What to say of playing a card: the aim, and what the card is certain to do about it."""

from collections.abc import Sequence

from ohhell.coach.reasons import aims, facts
from ohhell.coach.reasons.fates import Fate, fate_of
from ohhell.coach.reasons.phrases import more_tricks, named, tricks
from ohhell.core.cards import RANKS, Card, suit_name
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.message import Message

HIGH = RANKS.index("9")
"""From here up, a card is worth being rid of."""


class CardReasons:
    def __init__(self, position: Position, names: Sequence[str]) -> None:
        self._position, seats = position, range(position.players)
        self._names: Sequence[Message | str] = names or [
            Message("seat_in_reason", "seat {seat}", seat=at) for at in seats
        ]
        self._opening_names: Sequence[Message | str] = names or [
            Message("seat_opening_reason", "Seat {seat}", seat=at) for at in seats
        ]
        self._legal = [Card(card) for card in position.legal]

    def against(self, card: Card, make: float) -> Message:
        position, need = self._position, self._need(self._position.seat)
        fate = fate_of(position, card, self._opening_names)
        if fate.kind == "wins" and need == 0:
            return Message(
                "doomed_by_winning",
                "The {card} is sure to take this trick, and then your bid is lost.",
                card=self._name(card),
            )
        if fate.kind == "loses" and need == position.tricks_left:
            return Message(
                "doomed_by_losing",
                "The {card} cannot take this trick, and then your bid is lost.",
                card=self._name(card),
            )
        return aims.hardly_made(fate) if make < 0.01 else aims.seldom_made(fate, percent(make))

    def of(self, card: Card) -> Message:
        position = self._position
        need, left = self._need(position.seat), position.tricks_left
        kept = [each for each in facts.sure_winners(position) if each != card]
        fate = fate_of(position, card, self._names)
        if len(self._legal) == 1:
            return self._forced(card)
        if not 0 <= need <= left:
            return self._spoiling(card, fate)
        if need < len(kept):
            return aims.going_over(fate, self._name(*kept))
        if need == 0:
            return self._wanting_none(card, fate)
        if need == len(kept):
            return self._having_enough(card, fate, kept)
        if need == left:
            return self._needing_all(card, fate)
        return self._needing_more(card, fate, more_tricks(need))

    def _name(self, *cards: Card) -> Message:
        return named(self._position, *cards)

    def _need(self, seat: int) -> int:
        return (self._position.bids[seat] or 0) - self._position.taken[seat]

    def _strength(self, card: Card) -> tuple[bool, int]:
        return card.suit == self._position.trump, card.rank

    def _is_good_riddance(self, card: Card) -> bool:
        """The highest of the cards that cannot win, unless it is low and the only one."""
        losers = [each for each in self._legal if not facts.goes_on_top(self._position, each)]
        is_highest = card in losers and all(each.rank <= card.rank for each in losers)
        return is_highest and (len(losers) > 1 or card.rank >= HIGH)

    def _forced(self, card: Card) -> Message:
        position, name = self._position, self._name(card)
        if len(position.hand) == 1:
            return Message("forced_last_card", "The {card} is your last card.", card=name)
        suits = [each.suit for each in position.hand]
        if position.trick.plays and suits.count(position.trick.led) == 1:
            return Message(
                "forced_to_follow",
                "You must follow suit, and the {card} is the only card that does.",
                card=name,
            )
        return Message(
            "forced_by_rules", "The {card} is the only card that the rules let you play.", card=name
        )

    def _wanting_none(self, card: Card, fate: Fate) -> Message:
        if not self._is_good_riddance(card):
            return aims.want_none(fate)
        return Message(
            "want_none_get_rid",
            "You want no more tricks, so get rid of the {card} now, while it cannot win.",
            card=self._name(card),
        )

    def _having_enough(self, card: Card, fate: Fate, kept: Sequence[Card]) -> Message:
        winners, needed = self._name(*kept), tricks(len(kept))
        if not self._is_good_riddance(card):
            return aims.have_enough(fate, winners, needed)
        return Message(
            "have_enough_get_rid",
            "Your {winners} will take the {tricks} you need, "
            "so get rid of the {card} now, while it cannot win.",
            winners=winners,
            tricks=needed,
            card=self._name(card),
        )

    def _needing_all(self, card: Card, fate: Fate) -> Message:
        position = self._position
        leads_trump = not position.trick.plays and card.suit == position.trump
        draws = leads_trump and any(each.suit == position.trump for each in position.cards_out)
        if draws and fate.kind == "wins":
            return Message(
                "draw_trumps_wins",
                "You need every trick, and the {card} is sure to take this trick, "
                "so lead it to draw out the other trumps.",
                **fate.values,
            )
        if draws and fate.kind == "one_threat":
            return Message(
                "draw_trumps_one_threat",
                "You need every trick, and only the {threat} can beat the {card}, "
                "so lead it to draw out the other trumps.",
                **fate.values,
            )
        return aims.need_all(fate)

    def _needing_more(self, card: Card, fate: Fate, more: Message) -> Message:
        if not fate.likely_beaten:
            return aims.need_more(fate, more)
        position, values = self._position, {"more_tricks": more, "card": self._name(card)}
        suits_left = {each.suit for each in position.hand if each != card}
        if position.trump in suits_left and card.suit not in suits_left:
            return Message(
                "need_more_make_void",
                "You need {more_tricks}, and once the {card} has gone you can trump {suit}.",
                suit=suit_name(card.suit),
                **values,
            )
        if winners := [each for each in self._legal if facts.goes_on_top(position, each)]:
            if self._strength(saved := max(winners, key=self._strength)) > self._strength(card):
                return Message(
                    "need_more_save_winner",
                    "You need {more_tricks}, but not this one yet: "
                    "the {card} saves your {saved} for later.",
                    saved=self._name(saved),
                    **values,
                )
        elif any(self._strength(each) > self._strength(card) for each in self._legal):
            return Message(
                "need_more_throw_low",
                "You need {more_tricks}, but you cannot take this one, "
                "so throw the {card} and keep a stronger card.",
                **values,
            )
        elif card.rank >= HIGH or card.suit == position.trump:
            return Message(
                "need_more_throw_high",
                "You need {more_tricks}, but you cannot take this one, "
                "and the {card} could take one too many later.",
                **values,
            )
        return aims.need_more(fate, more)

    def _spoiling(self, card: Card, fate: Fate) -> Message:
        position = self._position
        if position.trick.plays and not position.busted(top := position.trick.winner):
            if fate.kind == "loses" and self._need(top) == 0:
                return Message(
                    "spoil_by_ducking",
                    "Your bid is lost, and the {card} leaves {rival} on top, "
                    "who wants no more tricks.",
                    card=self._name(card),
                    rival=self._names[top],
                )
            if fate.kind != "loses" and self._need(top) > 0:
                return Message(
                    "spoil_by_overtaking",
                    "Your bid is lost, and the {card} stops {rival} from taking a trick they need.",
                    card=self._name(card),
                    rival=self._names[top],
                )
        row = position.points[position.bids[position.seat] or 0]
        now, with_another = row[position.taken[position.seat] :][:2]
        if with_another == now:
            return aims.only_spoiling(fate)
        return aims.tricks_score(fate) if with_another > now else aims.tricks_cost(fate)
