"""What to say of playing a card: what it does that the next best does not."""

from collections.abc import Iterator, Sequence

from ohhell.coach.estimates import Estimate, best_by
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.contrasts import MUCH, SOME, Contrast, Pair
from ohhell.coach.reasons.fewer import for_fewer
from ohhell.coach.reasons.jokers import about_a_joker
from ohhell.coach.reasons.more import for_more
from ohhell.coach.reasons.phrases import more_tricks, named, seat_names, these
from ohhell.coach.reasons.spoiling import against_a_rival
from ohhell.coach.reasons.this_trick import why_it_loses, why_it_wins
from ohhell.core.cards import NO_SUIT, Card
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text.message import Message, sentences

HOPELESS, SLIM = 0.005, 0.05
LEAST_HARM = 0.15
"""To the rivals, in points each, that is worth speaking of."""


def _tricks(estimate: Estimate) -> float:
    return sum(map(estimate.tricks_from, estimate.fates))


class CardReasons:
    def __init__(
        self,
        position: Position,
        level: Sequence[Estimate],
        worse: Sequence[Estimate],
        names: Sequence[str],
    ) -> None:
        """`level` has the best card and its equals, and `worse` the rest, each best first."""
        self._position, self._level, self._ranked = position, level, (*level, *worse)
        self._next_best, self._names = next(iter(worse), None), seat_names(position, names)
        self._need = facts.need(position, position.seat)

    def good(self, estimate: Estimate) -> Message:
        """For the best card, or one that is level with it."""
        if len(self._position.legal) == 1:
            return self._forced(Card(estimate.move))
        if lost := self._lost(estimate):
            nothing = Message("nothing_at_stake", "No card scores clearly more than another now.")
            then = self._for_points(estimate) or self._spoiling(estimate)
            return sentences(lost, then or nothing)
        if self._next_best and (found := self._contrast(estimate, self._next_best)):
            return found.pro
        if spoiling := self._spoiling(estimate):
            return sentences(self._alone(estimate)[0], spoiling)
        return sentences(*self._alone(estimate))

    def bad(self, estimate: Estimate) -> Message:
        position, best = self._position, self._ranked[0]
        card, name = Card(estimate.move), self._name(estimate)
        if lost := self._lost(best):
            return sentences(lost, self._against_points(estimate))
        if facts.is_sure_now(position, card) and facts.loses_the_bid(position, card):
            return Message(
                "doomed_by_winning",
                "The {card} is sure to win this trick, and then you must go over your bid.",
                card=name,
            )
        if not facts.goes_on_top(position, card) and self._need == position.tricks_left:
            return Message(
                "doomed_by_losing",
                "You need every trick, and the {card} cannot win this one.",
                card=name,
            )
        if found := self._contrast(best, estimate):
            return found.con
        if Pair(position, best, estimate, self._names).avoids_too_many():
            return Message(
                "goes_over_more",
                "After this it is harder to duck enough tricks than after the {card}.",
                card=self._name(best),
            )
        return Message(
            "falls_short_more",
            "After this it is harder to win enough tricks than after the {card}.",
            card=self._name(best),
        )

    def detail(self, estimate: Estimate) -> Iterator[Message | None]:
        position, card = self._position, Card(estimate.move)
        if len(position.legal) == 1:
            yield Message("detail_thumb", "With no choice to make, the figures are rough ones.")
            return
        name, bid = self._name(estimate), position.bids[position.seat] or 0
        if not facts.goes_on_top(position, card):
            yield Message("detail_cannot_win", "The {card} cannot win this trick.", card=name)
        else:
            yield Message(
                "detail_wins_now",
                "The {card} wins this trick {chance} of the time.",
                card=name,
                chance=percent(estimate.takes(card)),
            )
            yield why_it_wins(position, estimate) or why_it_loses(position, estimate, self._names)
        if not position.busted(position.seat):
            yield Message(
                "detail_outcomes",
                "After it you make your bid {make} of the time, "
                "go over {over} and fall short {under}.",
                make=percent(round(estimate.make, 6)),
                over=percent(round(sum(estimate.tricks[bid + 1 :]), 6)),
                under=percent(round(sum(estimate.tricks[:bid]), 6)),
            )
        other = self._next_best if any(e is estimate for e in self._level) else self._level[0]
        if other and position.tricks_left > 1:
            yield self._later(Pair(position, estimate, other, self._names))

    def _later(self, pair: Pair) -> Message | None:
        """The card that is kept whose chance differs most between the two."""
        position = self._position
        kept = (each for each in position.hand if each != pair.card)
        key = max(kept, key=lambda each: abs(pair.gain(each)))
        if abs(pair.gain(key)) < MUCH / 4:
            return None
        values = {
            "key": named(position, key),
            "chance": percent(pair.better.takes(key)),
            "instead": percent(pair.worse.takes(key)),
        }
        if key == pair.other:
            return Message(
                "detail_kept",
                "The {key} wins {chance} of the time if it is kept, and {instead} if played now.",
                **values,
            )
        return Message(
            "detail_later",
            "The {key} then wins {chance} of the time, against {instead} after the {other}.",
            other=named(position, pair.other),
            **values,
        )

    def _name(self, estimate: Estimate) -> Message:
        return named(self._position, Card(estimate.move))

    def _contrast(self, better: Estimate, worse: Estimate) -> Contrast | None:
        pair = Pair(self._position, better, worse, self._names)
        if pair.card.is_joker or pair.other.is_joker:
            return about_a_joker(pair)
        return for_fewer(pair) if pair.avoids_too_many() else for_more(pair)

    def _lost(self, good: Estimate) -> Message | None:
        position, sure = self._position, facts.sure_winners(self._position)
        if position.busted(position.seat):
            return Message("bid_lost", "Your bid is lost.")
        if all(facts.loses_the_bid(position, Card(card)) for card in position.legal):
            if sure and len(sure) > self._need and not position.trick.plays:
                return Message(
                    "bid_lost_to_winners",
                    "Your {winners} cannot be ducked, so your bid is lost.",
                    winners=named(position, *sure),
                )
            if self._need == position.tricks_left:
                return Message("bid_lost_short", "You cannot win this trick, so your bid is lost.")
            return Message("bid_lost_over", "You cannot duck enough tricks, so your bid is lost.")
        if good.make >= HOPELESS:
            return None
        if all(each.make < SLIM for each in self._ranked):
            return Message("bid_nearly_lost", "Your bid is as good as lost.")
        return Message("bid_given_up", "It pays to give up on your bid.")

    def _for_points(self, estimate: Estimate) -> Message | None:
        if not (worse := self._next_best):
            return None
        pair, name = Pair(self._position, estimate, worse, self._names), self._name(estimate)
        if _tricks(estimate) <= _tricks(worse) and pair.now >= 0.5:
            return Message(
                "tricks_cost_anyway",
                "Each trick still costs you. The {card} may win this one, "
                "but no other card leaves you fewer in the end.",
                card=name,
            )
        if _tricks(estimate) <= _tricks(worse):
            return Message(
                "tricks_cost",
                "Each trick still costs you, so duck what you can, starting with the {card}.",
                card=name,
            )
        if pair.now < 0.5:
            return Message(
                "tricks_score_later",
                "Each trick still scores, so give up the {card} and save your winners.",
                card=name,
            )
        if not pair.leads and not pair.is_stronger and pair.other_now >= 0.5:
            return Message(
                "tricks_score_cheaply",
                "Each trick still scores, so win this one cheaply with the {card}.",
                card=name,
            )
        return Message(
            "tricks_score_now",
            "Each trick still scores, and the {card} should win this one.",
            card=name,
        )

    def _against_points(self, estimate: Estimate) -> Message:
        best, card = self._ranked[0], Card(estimate.move)
        if _tricks(best) <= _tricks(estimate):
            return Message(
                "tricks_cost_con", "Each trick still costs you, and this wins more of them."
            )
        is_stronger = Pair(self._position, estimate, best, self._names).is_stronger
        if best.takes(card) > (0 if is_stronger else estimate.takes(card)):
            return Message(
                "tricks_score_wasted",
                "Each trick still scores, and this spends a card that could win one later.",
            )
        if best.takes(better := Card(best.move)) > estimate.takes(better) + SOME:
            return Message(
                "tricks_score_con",
                "Each trick still scores, and this passes up the best chance for the {card}.",
                card=self._name(best),
            )
        return Message(
            "tricks_score_fewer", "Each trick still scores, and this wins fewer of them."
        )

    def _spoiling(self, estimate: Estimate) -> Message | None:
        """Against the other cards that are as good for your own points."""
        level = self._level
        if (meanest := best_by(level, "margin")).lead_over(estimate, "margin") > LEAST_HARM:
            return against_a_rival(Pair(self._position, meanest, estimate, self._names)).con
        kinder = next(
            (each for each in level if estimate.lead_over(each, "margin") > LEAST_HARM), None
        )
        if not kinder:
            return None
        return against_a_rival(Pair(self._position, estimate, kinder, self._names)).pro

    def _alone(self, estimate: Estimate) -> tuple[Message, Message | None]:
        """What the card does, and a second sentence, where no other is clearly worse."""
        position, card, need = self._position, Card(estimate.move), self._need
        values = {"card": self._name(estimate), "more": more_tricks(need)}
        wins, why_not = estimate.takes(card) >= 0.5, why_it_loses(position, estimate, self._names)
        if not need and wins:
            words = Message(
                "alone_no_safe_card",
                "You want no more tricks, and no card gives a better chance to duck them all "
                "than the {card}.",
                card=values["card"],
            )
            return words, None
        if not need:
            return self._losing(card), self._danger(estimate)
        if facts.is_sure_now(position, card):
            words = Message(
                "alone_sure", "You need {more}, and the {card} is sure to win this one.", **values
            )
            return words, None
        if wins:
            words = Message(
                "alone_win", "You need {more}, and the {card} should win this one.", **values
            )
            return words, why_it_wins(position, estimate)
        if need == position.tricks_left:
            words = Message(
                "alone_need_all",
                "You need every trick, and no card gives a better chance than the {card}.",
                card=values["card"],
            )
            return words, why_not
        words = Message(
            "alone_wait",
            "You need {more}. Give up the {card}, and keep {winners} to win later.",
            winners=these(position, estimate.likeliest(need, but=card)),
            **values,
        )
        return words, None

    def _losing(self, card: Card) -> Message:
        trick, name = self._position.trick, named(self._position, card)
        if not trick.plays:
            return Message(
                "alone_exit", "You want no more tricks, so get out with the {card}.", card=name
            )
        is_void = trick.led and card.suit not in (trick.led, NO_SUIT)
        if is_void and not facts.goes_on_top(self._position, card):
            return Message(
                "alone_throw",
                "You want no more tricks, and you are void in the suit led, "
                "so throw the {card} away.",
                card=name,
            )
        if not facts.goes_on_top(self._position, card):
            return Message(
                "alone_safe_duck",
                "You want no more tricks, and the {card} cannot win this one, so duck with it.",
                card=name,
            )
        return Message("alone_duck", "You want no more tricks, so duck with the {card}.", card=name)

    def _danger(self, estimate: Estimate) -> Message | None:
        kept = estimate.likeliest(self._position.cards, but=estimate.move)
        if kept and estimate.takes(kept[0]) >= MUCH / 2:
            if any(each.move == kept[0] for each in self._level):
                return None
            return Message(
                "alone_danger", "Your danger is the {card}.", card=named(self._position, kept[0])
            )
        return Message("alone_safe", "The rest should be easy to lose.") if kept else None

    def _forced(self, card: Card) -> Message:
        position, name = self._position, named(self._position, card)
        if len(position.hand) == 1:
            return Message("forced_last_card", "The {card} is your last card.", card=name)
        if len(set(position.hand)) == 1:
            return Message("forced_all_alike", "You hold nothing but the {card}.", card=name)
        if position.trick.led and len(set(facts.of_suit(position, position.trick.led))) == 1:
            return Message(
                "forced_to_follow",
                "You must follow suit, and the {card} is the only card that does.",
                card=name,
            )
        return Message(
            "forced_by_rules", "The {card} is the only card that the rules let you play.", card=name
        )
