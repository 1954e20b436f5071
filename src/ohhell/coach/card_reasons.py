"""What to say of playing a card: the aim, and what the card is certain to do about it."""

from collections.abc import Sequence

from ohhell.coach import facts
from ohhell.core.cards import RANKS, SUIT_NAMES, Card
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.words import listing

HIGH = RANKS.index("9")
"""From here up, a card is worth being rid of."""


def rank_of(card: Card) -> str:
    return card.name.split()[0]


def tricks(number: int, more: str = "") -> str:
    return f"one {more}trick" if number == 1 else f"{number} {more}tricks"


def named(position: Position, *cards: Card) -> str:
    """`ace and king of trumps`, for cards of one suit."""
    return f"{listing(map(rank_of, cards))} of {_suit(position, cards[0])}"


def _suit(position: Position, card: Card) -> str:
    return "trumps" if card.suit == position.trump else SUIT_NAMES[card.suit]


class CardReasons:
    def __init__(self, position: Position, names: Sequence[str]) -> None:
        self._position, self._names = position, names
        self._legal = [Card(card) for card in position.legal]

    def against(self, card: Card, make: float) -> str:
        if self._dooms(card):
            return f"{self._fate(card)}, and then your bid is lost"
        how_often = "hardly ever" if make < 0.01 else f"only {percent(make)} of the time"
        return f"{self._fate(card)}, and after it you make your bid {how_often}"

    def of(self, card: Card) -> str:
        position = self._position
        need, left = self._need(position.seat), position.tricks_left
        kept = [each for each in facts.sure_winners(position) if each != card]
        if len(self._legal) == 1:
            return self._forced(card)
        if not 0 <= need <= left:
            return self._spoiling(card)
        if need < len(kept):
            too_many = f"your {self._name(*kept)} will take you over your bid anyway"
            return f"{too_many}, and {self._fate(card)}"
        if need == 0:
            return self._ducking(card, "you want no more tricks")
        if need == len(kept):
            plan = f"your {self._name(*kept)} will take the {tricks(need)} you need"
            on_top = facts.goes_on_top(position, card)
            return self._ducking(card, f"{plan}, so you want to lose this one" if on_top else plan)
        if need == left:
            return self._needing_all(card)
        return f"you need {tricks(need, 'more ')}, {self._working_towards(card)}"

    def _name(self, *cards: Card) -> str:
        return named(self._position, *cards)

    def _need(self, seat: int) -> int:
        return (self._position.bids[seat] or 0) - self._position.taken[seat]

    def _strength(self, card: Card) -> tuple[bool, int]:
        return card.suit == self._position.trump, card.rank

    def _trumps_in(self, card: Card) -> bool:
        trick = self._position.trick
        return bool(trick.plays) and card.suit == trick.trump != trick.led

    def _dooms(self, card: Card) -> bool:
        position, need = self._position, self._need(self._position.seat)
        if facts.goes_on_top(position, card):
            return need == 0 and not facts.threats(position, card)
        return need == position.tricks_left

    def _likely_beaten(self, card: Card) -> bool:
        position = self._position
        if not facts.goes_on_top(position, card) or facts.may_trump(position, card) is not None:
            return True
        higher = [each for each in facts.threats(position, card) if each.suit == card.suit]
        return len(higher) > 2 and not self._trumps_in(card)

    def _fate(self, card: Card) -> str:
        """What is known of whether the card takes this trick."""
        position, name = self._position, f"the {self._name(card)}"
        led = SUIT_NAMES[position.trick.led if position.trick.plays else card.suit]
        if not facts.goes_on_top(position, card):
            return f"{name} cannot take this trick"
        if not (threats := facts.threats(position, card)):
            return f"{name} is sure to take this trick"
        if (seat := facts.may_trump(position, card)) is not None:
            return f"{self._names[seat]} has no {led} left and may trump {name}"
        if len(threats) == 1:
            return f"only the {self._name(*threats)} can beat {name}"
        if self._trumps_in(card):
            return f"only someone with no {led} left can beat {name}"
        higher = [each for each in threats if each.suit == card.suit]
        if len(higher) > 1:
            return f"{len(higher)} higher {_suit(position, card)} are still out to beat {name}"
        return f"only {f'the {self._name(*higher)} or ' if higher else ''}a trump can beat {name}"

    def _forced(self, card: Card) -> str:
        position, name = self._position, f"the {self._name(card)}"
        if len(position.hand) == 1:
            return f"{name} is your last card"
        suits = [each.suit for each in position.hand]
        if position.trick.plays and suits.count(position.trick.led) == 1:
            return f"you must follow suit, and {name} is the only card that does"
        return f"{name} is the only card that the rules let you play"

    def _ducking(self, card: Card, aim: str) -> str:
        losers = [each for each in self._legal if not facts.goes_on_top(self._position, each)]
        if card not in losers:
            return f"{aim}, {'and' if self._likely_beaten(card) else 'but'} {self._fate(card)}"
        if any(each.rank > card.rank for each in losers) or (losers == [card] and card.rank < HIGH):
            return f"{aim}, and {self._fate(card)}"
        return f"{aim}, so get rid of the {self._name(card)} now, while it cannot win"

    def _needing_all(self, card: Card) -> str:
        position, aim = self._position, "you need every trick"
        leads_trump = not position.trick.plays and card.suit == position.trump
        trumps_out = any(each.suit == position.trump for each in position.cards_out)
        if leads_trump and trumps_out and len(facts.threats(position, card)) <= 1:
            return f"{aim}, and {self._fate(card)}, so lead it to draw out the other trumps"
        return f"{aim}, {'but' if self._likely_beaten(card) else 'and'} {self._fate(card)}"

    def _working_towards(self, card: Card) -> str:
        position, name = self._position, f"the {self._name(card)}"
        if not self._likely_beaten(card):
            return f"and {self._fate(card)}"
        rest = [each for each in position.hand if each != card]
        has_trump = any(each.suit == position.trump for each in rest)
        if has_trump and not any(each.suit == card.suit for each in rest):
            return f"and once {name} has gone you can trump {SUIT_NAMES[card.suit]}"
        winners = [each for each in self._legal if facts.goes_on_top(position, each)]
        if not winners:
            if any(self._strength(each) > self._strength(card) for each in self._legal):
                return f"but you cannot take this one, so throw {name} and keep a stronger card"
            if card.rank >= HIGH or card.suit == position.trump:
                return f"but you cannot take this one, and {name} could take one too many later"
            return f"but {self._fate(card)}"
        if self._strength(saved := max(winners, key=self._strength)) > self._strength(card):
            return f"but not this one yet: {name} saves your {self._name(saved)} for later"
        return f"but {self._fate(card)}"

    def _spoiling(self, card: Card) -> str:
        position, lost, name = self._position, "your bid is lost", f"the {self._name(card)}"
        if position.trick.plays and not position.busted(top := position.trick.winner):
            rival, overtakes = self._names[top], facts.goes_on_top(position, card)
            if not overtakes and self._need(top) == 0:
                return f"{lost}, and {name} leaves {rival} on top, who wants no more tricks"
            if overtakes and self._need(top) > 0:
                return f"{lost}, and {name} stops {rival} from taking a trick they need"
        row = position.points[position.bids[position.seat] or 0]
        now, with_another = row[position.taken[position.seat] :][:2]
        if with_another == now:
            return f"{lost}, so only the others' bids are at stake, and {self._fate(card)}"
        counts = "scores" if with_another > now else "costs points"
        return f"{lost}, but each trick still {counts}, and {self._fate(card)}"
