"""What to say of a bid: which cards are to win, and what settles it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import facts
from ohhell.coach.reasons.causes import FEWER, MORE, Cause
from ohhell.coach.reasons.phrases import named, these, tricks
from ohhell.coach.reasons.winners import (
    DANGER,
    RELIABLE,
    danger,
    far_too_high,
    losing,
    no_trumps,
    to_win,
    too_high,
    winning,
)
from ohhell.core.cards import HIGH_JOKER, Card
from ohhell.core.play.position import Position
from ohhell.odds.words import percent
from ohhell.text import quantities
from ohhell.text.message import Counted, Message, sentences

ABOUT_AS_OFTEN = 0.04


class ProbedCause(NamedTuple):
    """A cause that the search bears out, in choosing between the best bid and `rival`."""

    cause: Cause
    rival: int
    pull: float
    """How many points it moves that choice."""
    gap: float
    """How many points lie between the two."""
    make_without: float
    flips: bool
    """Whether `rival` would be the better without it."""


class ProbeResult(NamedTuple):
    causes: Sequence[ProbedCause] = ()
    hook_hurts: bool = False
    """Whether the forbidden bid would have been the best."""


def _loses_anyway(estimate: Estimate, cause: Cause) -> Message | None:
    if not cause.card:
        return None
    return Message(
        "bid_loses_anyway",
        "Even so, it loses {chance} of the time.",
        chance=percent(1 - estimate.takes(cause.card)),
    )


def _adds_to(cause: Cause, counted: Sequence[Card], estimate: Estimate) -> bool:
    """Whether it is worth saying after the cards that are to win have been named."""
    if cause.card is None or cause.card not in counted or cause.only_eases:
        return True
    return cause.toward == MORE and estimate.takes(cause.card) < RELIABLE


class BidReasons:
    def __init__(self, position: Position, ranked: Sequence[Estimate], found: ProbeResult) -> None:
        self._position, self._ranked, self._found = position, ranked, found
        self._best = int(ranked[0].move)
        # First those that come nearest to changing the bid.
        self._causes = sorted(
            found.causes, key=lambda each: -each.cause.interest * each.pull / (each.gap + each.pull)
        )

    def good(self, estimate: Estimate) -> Message:
        """For the best bid, or one that is level with it."""
        bid, position = int(estimate.move), self._position
        if self._found.hook_hurts:
            hook = Message(
                "bid_hooked",
                "The hook forbids {forbidden}, which would suit your hand best.",
                forbidden=position.forbidden_bid,
            )
            then = self._below_winners(bid) or winning(position, estimate)
            return sentences(hook, then or losing(position, estimate))
        is_close = any(not self._ranked[0].lead_over(each, "points") for each in self._ranked[1:])
        causes = [each.cause for each in self._causes if is_close or self._supports(each)]
        if not bid:
            return self._for_none(estimate, causes)
        counted = to_win(estimate)
        telling = (each for each in causes if _adds_to(each, counted, estimate))
        cause = self._pays_more(estimate) or next((each.words for each in telling), None)
        return sentences(winning(position, estimate), cause or losing(position, estimate))

    def bad(self, estimate: Estimate) -> Message:
        bid, position, best = int(estimate.move), self._position, self._ranked[0]
        if plain := self._below_winners(bid) or self._pays_less(estimate):
            return plain
        is_low = sum(estimate.tricks[bid + 1 :]) > sum(estimate.tricks[:bid])
        causes = [each.cause for each in self._causes if each.rival == bid]
        if not is_low:
            needed = estimate.likeliest(bid)
            extra = [card for card in needed if card not in to_win(best)] or needed
            if bid > self._best + 1 and len(extra) > 1:
                return far_too_high(position, extra)
            hindrances = (
                each.words
                for each in causes
                if each.toward == FEWER and not each.only_eases and each.card != extra[-1]
            )
            return sentences(too_high(position, estimate, extra[-1]), next(hindrances, None))
        # Under too low a bid the best cards are thrown away, and the blame falls on small ones.
        card = (best if self._best > bid else estimate).likeliest(bid + 1)[-1]
        cause = next((each for each in causes if each.toward == MORE), None)
        if card == HIGH_JOKER:
            return Message("bid_too_low_joker", "Too low: a high joker loses only under another.")
        if cause and cause.card == card:
            return sentences(Message("bid_too_low", "Too low."), cause.words)
        words = Message(
            "bid_too_low_card",
            "Too low: you would have to lose the {card}, and it cannot always duck.",
            card=named(position, card),
        )
        return sentences(words, cause and cause.words)

    def detail(self, estimate: Estimate) -> Iterator[Message]:
        bid, position = int(estimate.move), self._position
        ranked = estimate.likeliest(position.cards)
        dangers = [card for card in ranked[bid:] if estimate.takes(card) >= DANGER]
        if bid:
            yield Message(
                "detail_winners", "To win tricks: {cards}.", cards=these(position, ranked[:bid])
            )
        if dangers:
            yield Message(
                "detail_dangers",
                "In danger of winning one too many: {cards}.",
                cards=these(position, dangers),
            )
        if losers := ranked[bid + len(dangers) :]:
            yield Message("detail_losers", "Easy to lose: {cards}.", cards=these(position, losers))
        for each in filter(self._supports, self._causes) if bid == self._best else ():
            is_moot = each.cause.only_eases or not _adds_to(each.cause, ranked[:bid], estimate)
            if is_moot and each.cause.card in ranked[:bid] and not each.flips:
                continue
            yield each.cause.words
            if each.flips:
                yield Message(
                    "detail_flips",
                    "Were that not so, a bid of {other} would be better.",
                    other=each.rival,
                )
            elif each.make_without < estimate.make - ABOUT_AS_OFTEN:
                yield Message(
                    "detail_without",
                    "Were that not so, you would make {bid} about {chance} of the time.",
                    bid=bid,
                    chance=percent(each.make_without),
                )
        yield from self._balance(bid)

    def _below_winners(self, bid: int) -> Message | None:
        if bid >= len(sure := facts.sure_winners(self._position)):
            return None
        return Message(
            "bid_below_winners",
            "Your {winners} will take {tricks}, so a bid of {bid} cannot be made.",
            winners=named(self._position, *sure),
            tricks=tricks(len(sure)),
            bid=bid,
        )

    def _supports(self, probed: ProbedCause) -> bool:
        return (self._best - probed.rival) * probed.cause.toward > 0

    def _pays_less(self, estimate: Estimate) -> Message | None:
        """Where the scoring is more to blame than the cards."""
        bid, points = int(estimate.move), self._position.points
        pays, best_pays = points[bid][bid], points[self._best][self._best]
        rarer = self._ranked[0].make - estimate.make
        if rarer <= 1e-9:
            return Message(
                "bid_pays_less",
                "This is at least as easy to make as a bid of {best}, but it pays less.",
                best=self._best,
            )
        if rarer < 2 * ABOUT_AS_OFTEN and (best_pays - pays) * estimate.make > rarer * best_pays:
            return Message(
                "bid_nearly_as_safe",
                "This is nearly as safe as a bid of {best}, but it pays less.",
                best=self._best,
            )
        return None

    def _pays_more(self, estimate: Estimate) -> Message | None:
        safest = max(self._ranked, key=lambda each: each.make)
        if safest.make < estimate.make + ABOUT_AS_OFTEN or not estimate.lead_over(safest, "points"):
            return None
        return Message(
            "bid_pays_more",
            "A bid of {other} is made more often, but this one pays more.",
            other=safest.move,
        )

    def _for_none(self, estimate: Estimate, causes: Sequence[Cause]) -> Message:
        """With nothing to win, the story is how the worst cards are to lose."""
        position = self._position
        said = [each.words for each in causes]
        if trumps := facts.of_suit(position, position.trump):
            then = said[0] if said else losing(position, estimate, but=trumps)
            return sentences(danger(position, estimate, trumps[0]), then)
        if not (on_card := [each.words for each in causes if each.card]):
            if worry := next((e.cause for e in self._causes if e.cause.card), None):
                return sentences(worry.words, said[0] if said else _loses_anyway(estimate, worry))
            first = (
                (losing(position, estimate), *said)
                if said
                else (no_trumps(position), losing(position, estimate))
            )
            return sentences(*first[:2])
        other = next((each for each in said if each.code != on_card[0].code), None)
        return sentences(on_card[0], other) if other else sentences(no_trumps(position), on_card[0])

    def _balance(self, bid: int) -> Iterator[Message]:
        position = self._position
        if position.bids.count(None) > 1:
            return
        if position.forbidden_bid is not None:
            yield Message(
                "detail_hook", "The hook forbids {forbidden}.", forbidden=position.forbidden_bid
            )
        spare = position.cards - bid - sum(each or 0 for each in position.bids)
        if spare > 0:
            yield Counted(
                "detail_underbid",
                "This leaves the table underbid: nobody wants {count} of the {tricks}.",
                "This leaves the table underbid: nobody wants {count} of the {tricks}.",
                count=spare,
                tricks=quantities.tricks(position.cards),
            )
        elif spare < 0:
            yield Message(
                "detail_overbid",
                "This leaves the table overbid by {tricks}, so someone must fall short.",
                tricks=tricks(-spare),
            )
