"""The reasons are read back as a listener would, and held to the cards as they really lie."""

import inspect
import json
import re
from collections import Counter
from dataclasses import replace
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings

from ohhell import Rules
from ohhell.coach.estimates import Estimate
from ohhell.coach.reasons import aims, reason
from ohhell.coach.reasons.fates import Fate, FateKind
from ohhell.core.cards import DECK, rank_name, suit_name
from ohhell.core.play.trick import Play, Trick
from ohhell.formats import messages
from tests.support.games import NAMES, any_rules, players, seeds, states

RANK_NAMES = [str(rank_name(rank)) for rank in range(13)]
RANK = "|".join(RANK_NAMES)
CARDS = rf"((?:(?:{RANK})(?:, | and )?)+ of \w+)"
SUITS = {str(suit_name(letter)): letter for letter in "CDHS"}


class Listener:
    def __init__(self, round_, move, rng):
        self.round, self.me, self.rng = round_, round_.to_move, rng
        self.hand = round_.hand(self.me)
        self.need = (round_.bids[self.me] or 0) - round_.taken[self.me]
        self.endings = [self.finished(round_.move(move)) for _ in range(3)]

    def finished(self, round_):
        while round_.phase != "over":
            round_ = round_.move(self.rng.choice(round_.legal_moves))
        return round_

    def cards(self, words):
        suit = SUITS.get(words.rpartition(" ")[2], self.round.trump)
        ranks = [RANK_NAMES.index(rank) for rank in re.findall(RANK, words)]
        return [card for card in DECK if card.suit == suit and card.rank in ranks]

    def this_trick(self):
        return [each.tricks[len(self.round.tricks)] for each in self.endings]

    def winners(self):
        return {trick.winner for trick in self.this_trick()}

    def beaters(self):
        """Each card that someone behind may legally play, and that would beat ours."""
        trick = self.this_trick()[0]
        upto = trick.plays[: len(self.round.trick.plays) + 1]
        for seat, _ in trick.plays[len(upto) :]:
            hand = self.round.hand(seat)
            for card in [card for card in hand if card.suit == trick.led] or hand:
                if Trick((*upto, Play(seat, card)), trick.trump).winner == seat:
                    yield seat, card

    def always_win(self, words):
        return all(
            card in [trick.best.card for trick in ending.tricks]
            for card in self.cards(words)
            for ending in self.endings
        )

    def has_shown_none(self, name, suit):
        return any(
            seat == NAMES.index(name) and trick.led == SUITS[suit] != card.suit
            for trick in self.round.tricks
            for seat, card in trick.plays
        )

    def higher_out(self, words):
        (card,) = self.cards(words)
        gone = {*self.hand, self.round.turned, *(each for _, each in self.round.plays)}
        deck = self.round.rules.cards_in_deck(self.round.players)
        return sum(e.suit == card.suit and e.rank > card.rank and e not in gone for e in deck)

    def of_suit(self, suit):
        return [card for card in self.hand if card.suit == suit]

    def need_of(self, name):
        return self.round.bids[NAMES.index(name)] - self.round.taken[NAMES.index(name)]


def number(word):
    return 1 if word == "one" else int(word)


CLAIMS = {
    rf"your {CARDS} will take": lambda it, cards: it.always_win(cards),
    rf"(?:your|with the) {CARDS}": lambda it, cards: set(it.cards(cards)) <= set(it.hand),
    r"is sure to take this trick": lambda it: it.winners() == {it.me} and not list(it.beaters()),
    r"cannot take this|while it cannot win": lambda it: it.me not in it.winners(),
    r"(\w+) has no (\w+) left": lambda it, name, suit: it.has_shown_none(name.title(), suit),
    rf"only the {CARDS} can beat": lambda it, cards: all(
        card in it.cards(cards) for _, card in it.beaters()
    ),
    rf"only (?:the {CARDS} or )?a trump can beat": lambda it, cards: all(
        card.suit == it.round.trump or card in it.cards(cards) for _, card in it.beaters()
    ),
    r"only someone with no (\w+) left": lambda it, suit: (
        not any(
            held.suit == SUITS[suit] for seat, _ in it.beaters() for held in it.round.hand(seat)
        )
    ),
    rf"(\d+) higher \w+ are still out to beat the {CARDS}": lambda it, count, card: (
        int(count) == it.higher_out(card)
    ),
    r"you need (\w+) more trick": lambda it, count: number(count) == it.need,
    r"the (\w+) tricks? you need": lambda it, count: number(count) == it.need,
    r"you want no more tricks": lambda it: it.need == 0,
    r"you need every trick": lambda it: it.need == it.round.tricks_left,
    r"your bid is lost|cannot be made|over your bid anyway": lambda it: all(
        each.taken[it.me] != each.bids[it.me] for each in it.endings
    ),
    r"you can trump (\w+)": lambda it, suit: (
        len(it.of_suit(SUITS[suit])) == 1 and it.of_suit(it.round.trump)
    ),
    r"leaves (\w+) on top": lambda it, name: it.need_of(name.title()) == 0,
    r"stops (\w+) from taking": lambda it, name: (
        it.need_of(name.title()) > 0 and NAMES.index(name.title()) not in it.winners()
    ),
    r"the hook forbids (\d+)": lambda it, bid: int(bid) not in it.round.legal_bids,
    r"with (\d+) trumps": lambda it, count: int(count) == len(it.of_suit(it.round.trump)),
    r"with no trumps": lambda it: not it.of_suit(it.round.trump),
    r"no ace or king": lambda it: all(c.rank < 11 or c.suit == it.round.trump for c in it.hand),
    r"only card that|your last card": lambda it: len(it.round.legal_moves) == 1,
}


def test_every_fact_in_a_reason_is_true():
    checked = Counter()

    @settings(max_examples=90)
    @given(any_rules(), players, seeds)
    def check(rules, seats, seed):
        rng = Random(seed)
        rules = replace(rules, schedule=(rng.randint(2, 7),), target="none", ties="shared")
        games = list(states(rules, min(seats, rng.randint(2, 10)), seed))[:-1]
        for round_ in (game.round for game in rng.sample(games, min(8, len(games)))):
            position = round_.position()
            for move in rng.sample(position.legal, min(2, len(position.legal))):
                tricks = [1 / (position.cards + 1)] * (position.cards + 1)
                own = Estimate(move=move, make=0.3, tricks=tricks, means={"points": 1})
                best = rng.choice([own, own, replace(own, make=0.9, means={"points": 9})])
                said, listener = reason(position, own, best, NAMES), Listener(round_, move, rng)
                words = str(said)
                assert messages.read(json.loads(json.dumps(messages.written(said)))) == said
                assert words.count(".") == 1
                for claim, holds in CLAIMS.items():
                    for found in re.finditer(claim, words.lower()):
                        assert holds(listener, *found.groups("")), (words, claim)
                        checked[claim] += 1

    check()
    for seed in range(150):  # These reach the rare claims, whatever Hypothesis has drawn.
        check.hypothesis.inner_test(Rules(), 4, seed)
    assert set(checked) == set(CLAIMS)


@pytest.mark.parametrize("kind", get_args(FateKind))
@pytest.mark.parametrize("likely_beaten", [False, True])
def test_every_aim_has_a_whole_sentence_for_every_fate(kind, likely_beaten):
    places = {
        "rival_void": ["rival", "led"],
        "one_threat": ["threat"],
        "overtrump": ["led"],
        "higher": ["higher"],
        "higher_or_trump": ["threat"],
    }
    values = {place: f"<{place}>" for place in ("card", *places.get(kind, ()))}
    for _, aim in inspect.getmembers(aims, inspect.isfunction):
        others = [f"<{name}>" for name in inspect.signature(aim).parameters][1:]
        said = str(aim(Fate(kind, values, likely_beaten), *others))
        assert sorted(re.findall(r"<\w+>", said)) == sorted([*values.values(), *others])
