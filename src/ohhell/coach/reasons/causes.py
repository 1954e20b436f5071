"""What might make a hand worth more tricks or fewer, each with the position as it is without it.

Every sentence here is true of the position. Only `probing` says whether it matters.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ohhell.coach.reasons import facts
from ohhell.coach.reasons.phrases import named
from ohhell.core.cards import SUITS, Card, in_hand_order, suit_name, without
from ohhell.core.play.position import Position
from ohhell.core.play.tabletop import UNNAMED
from ohhell.text import quantities
from ohhell.text.message import Counted, Message

MORE, FEWER = 1, -1
USUAL_TABLE = 4
LONG = 4
UNUSUAL_BIDDING = 0.75
"""Tricks above or below the bidders' share."""


class Cause(NamedTuple):
    words: Message
    toward: int
    """`MORE` tricks, or `FEWER`."""
    without: Position | None
    """None where the deck allows no such change."""
    card: Card | None = None
    """The one that it is about."""
    only_eases: bool = False
    """It makes tricks easier to lose, and no harder to win."""
    interest: float = 1.0
    """How much a player learns from it, beside its effect: little if it holds for every hand."""


def causes_in(position: Position) -> list[Cause]:
    found = (
        *_guards(position),
        *_short_suits(position),
        *_long_suits(position),
        *_bids_heard(position),
        *_lead(position),
        *_table(position),
    )
    return [cause for cause in found if cause.without]


def _guards(position: Position) -> Iterator[Cause]:
    for suit in _side_suits(position):
        held = facts.of_suit(position, suit)
        if not held or held[0].rank < facts.HIGH:
            continue
        top, low = held[0], [card for card in held if card.rank < facts.HIGH]
        if low:
            words: Message = Counted(
                "cause_guarded",
                "The {card} is guarded: you have a low card to duck with.",
                "The {card} is guarded: you have {count} low cards to duck with.",
                count=len(low),
                card=named(position, top),
            )
            bare = _moved(position, low, _longest_but(position, suit))
            yield Cause(words, FEWER, bare, top, only_eases=True)
        else:
            words = Message(
                "cause_unguarded",
                "The {card} has no low cards to duck with, so it may have to win.",
                card=named(position, top),
            )
            yield Cause(words, MORE, _moved(position, _idle(position, suit)[:2], suit), top)


def _short_suits(position: Position) -> Iterator[Cause]:
    has_trumps = bool(facts.of_suit(position, position.trump))
    lengths = {suit: len(facts.of_suit(position, suit)) for suit in _side_suits(position)}
    if position.cards < 3:
        return  # Every such hand has voids.
    for suit, length in lengths.items():
        name, filled = suit_name(suit), _moved(position, _idle(position, suit)[:1], suit)
        if has_trumps and not length:
            words = Message(
                "cause_void_ruff", "You are void in {suit}, so you can trump them.", suit=name
            )
            yield Cause(words, MORE, filled)
        elif has_trumps and length == 1 and position.cards > 4:
            words = Message(
                "cause_short_ruff",
                "You are short in {suit}, so you can soon trump them.",
                suit=name,
            )
            yield Cause(words, MORE, filled)
        elif not length and (high := _highest_side_card(position)):
            words = Message(
                "cause_void_throw",
                "You are void in {suit}, so you can throw the {card} away on them.",
                suit=name,
                card=named(position, high),
            )
            yield Cause(words, FEWER, filled, high, only_eases=True, interest=0.7)
    if has_trumps and all(lengths.values()):
        suit = min(lengths, key=lambda each: facts.of_suit(position, each)[0].rank)
        words = Message(
            "cause_no_void", "You have no void, so you must follow suit before you can trump."
        )
        emptied = _moved(position, facts.of_suit(position, suit), _longest_but(position, suit))
        yield Cause(words, FEWER, emptied)


def _long_suits(position: Position) -> Iterator[Cause]:
    for suit in SUITS:
        held, name = facts.of_suit(position, suit), suit_name(suit)
        if len(held) < LONG:
            continue
        others = [each for each in _side_suits(position) if each != suit]
        shortest = min(others, key=lambda each: len(facts.of_suit(position, each)))
        shorter = _moved(position, held[-2:], shortest)
        if suit == position.trump:
            words = Message(
                "cause_long_trumps", "Your trumps are long, so even the low ones can win."
            )
            yield Cause(words, MORE, shorter)
        elif position.trump == UNNAMED:
            words = Message(
                "cause_long_to_name",
                "Your {suit} are long, so they would make good trumps.",
                suit=name,
            )
            yield Cause(words, MORE, shorter)
        elif position.trump is None:
            words = Message(
                "cause_long_runs",
                "Your {suit} are long, so the low ones can win once the others run out.",
                suit=name,
            )
            yield Cause(words, MORE, shorter)
        elif held[0].rank >= facts.HIGH:
            words = Message(
                "cause_long_trumped",
                "Your {suit} are long, so someone else may be void and trump them.",
                suit=name,
            )
            yield Cause(words, FEWER, shorter)


def _bids_heard(position: Position) -> Iterator[Cause]:
    """Against the same players bidding their fair share between them."""
    seats = [seat for seat in position.bidding_order if position.bids[seat] is not None]
    heard = sum(bid or 0 for bid in position.bids)
    share, bids = position.cards / position.players, list(position.bids)
    for place, seat in enumerate(seats):
        bids[seat] = round(share * (place + 1)) - round(share * place)
    fair = replace(position, bids=tuple(bids))
    values = {"heard": heard, "tricks": quantities.tricks(position.cards)}
    excess = heard - share * len(seats)
    if excess >= UNUSUAL_BIDDING:
        words = Message(
            "cause_overbid",
            "The table is likely to be overbid ({heard} of {tricks} bid so far), "
            "so tricks will be hard to win.",
            **values,
        )
        yield Cause(words, FEWER, fair, interest=1.2)
    elif excess <= -UNUSUAL_BIDDING:
        words = Message(
            "cause_underbid",
            "The table is likely to be underbid ({heard} of {tricks} bid so far), "
            "so the others will duck.",
            **values,
        )
        yield Cause(words, MORE, fair, interest=1.2)


def _lead(position: Position) -> Iterator[Cause]:
    high = _highest_side_card(position)
    if not high or position.rules.first_lead == "highest-bidder" or any(position.shown):
        return
    card = named(position, high)
    if position.first_leader == position.seat:
        words = Message(
            "cause_lead", "You lead first, so the {card} need not wait for its suit.", card=card
        )
        leader = "left-of-dealer" if position.dealer == position.seat else "dealer"
        later = replace(position, rules=position.rules.replace(first_lead=leader))
        yield Cause(words, MORE, later, high)
    else:
        words = Message(
            "cause_no_lead",
            "Someone else leads first, so {suit} may never be led for the {card} to win.",
            suit=suit_name(high.suit),
            card=card,
        )
        yield Cause(words, FEWER, _on_lead(position, position.players), high, interest=0.8)


def _table(position: Position) -> Iterator[Cause]:
    players, rules = position.players, position.rules
    if position.trump is None:
        weakest = min(SUITS, key=lambda s: sum(c.rank + 1 for c in facts.of_suit(position, s)))
        words = Message(
            "cause_no_trump", "There are no trumps this round, so high cards cannot be trumped."
        )
        yield Cause(words, MORE, replace(position, trump=weakest), interest=0.5)
    if (
        position.turned
        and position.turned.suit
        and (trumps := facts.of_suit(position, position.trump))
    ):
        top, lower = trumps[0], _free(position, position.turned.suit)[:1]
        is_near_the_top = len(facts.higher_out(position, top)) <= 1 and rules.decks == 1
        if is_near_the_top and lower and lower[0].rank < top.rank < position.turned.rank:
            words = Message(
                "cause_turned",
                "The {turned} is turned up, so it cannot beat your {card}.",
                turned=named(position, position.turned),
                card=named(position, top),
            )
            yield Cause(words, MORE, replace(position, turned=lower[0]))
    can_reseat = rules.deck == "full" and position.cards <= rules.most_cards(USUAL_TABLE) - 1
    if players != USUAL_TABLE and can_reseat and position.seat == position.first_leader:
        usual = None if any(position.shown) else _on_lead(position, USUAL_TABLE)
        if players > USUAL_TABLE + 1:
            words = Message(
                "cause_crowd",
                "With {players}, someone can usually beat or trump a card.",
                players=quantities.players(players),
            )
            yield Cause(words, FEWER, usual)
        elif players < USUAL_TABLE:
            words = Message(
                "cause_few_rivals",
                "With only {players}, there are few cards to beat yours.",
                players=quantities.players(players),
            )
            yield Cause(words, MORE, usual, interest=0.7)


def _on_lead(position: Position, players: int) -> Position:
    """The same hand, first to bid and to lead at a table of this size."""
    bidding = "at-once" if position.rules.bidding == "at-once" else "left-of-dealer"
    return replace(
        position,
        rules=position.rules.replace(first_lead="left-of-dealer", bidding=bidding),
        seat=0,
        dealer=players - 1,
        bids=(None,) * players,
        shown=((),) * players,
        runs=position.runs and (position.runs[position.seat], *(0,) * (players - 1)),
        earlier=(),
    )


def _side_suits(position: Position) -> list[str]:
    return [suit for suit in SUITS if suit != position.trump]


def _highest_side_card(position: Position) -> Card | None:
    high = (c for c in position.hand if c.suit in _side_suits(position) and c.rank > facts.HIGH)
    return max(high, key=lambda card: card.rank, default=None)


def _longest_but(position: Position, suit: str) -> str:
    others = (each for each in _side_suits(position) if each != suit)
    return max(others, key=lambda each: len(facts.of_suit(position, each)))


def _idle(position: Position, but: str) -> list[Card]:
    """The low side cards, with those that would be missed least first."""
    spare = {}
    for suit in _side_suits(position):
        held = facts.of_suit(position, suit) if suit != but else []
        for above, card in enumerate(held):
            if card.rank < facts.HIGH:
                # To take a suit's last card would make a void, and its last low one unguard it.
                spare[card] = above and above + (held[0].rank < facts.HIGH)
    return sorted(spare, key=lambda card: (-spare[card], card.rank))


def _free(position: Position, suit: str) -> list[Card]:
    return sorted((card for card in position.unseen if card.suit == suit), key=lambda c: c.rank)


def _moved(position: Position, cards: Sequence[Card], suit: str) -> Position | None:
    """With the lowest free cards of that suit in place of these."""
    lowest = _free(position, suit)[: len(cards)]
    if not cards or len(lowest) < len(cards):
        return None
    if any(card in shown for card in cards for shown in position.shown):
        return None
    hand = [*without(position.hand, cards), *lowest]
    return replace(position, hand=in_hand_order(hand, position.trump))
