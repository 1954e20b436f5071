"""A reason, read back as a listener would, and held to the cards as they really lie."""

import re

from ohhell.core.cards import SUITED, Card, rank_name, suit_name, without
from ohhell.core.play.trick import Play
from ohhell.text.message import Joined
from tests.support.games import NAMES

RANK_NAMES = [str(rank_name(rank)) for rank in range(13)]
RANK = "|".join(RANK_NAMES)
CARDS = rf"((?:(?:{RANK})(?: \(twice\))?(?:, | and | or )?)+ of \w+\b)"
SUITS = {str(suit_name(letter)): letter for letter in "CDHS"}
TEN = RANK_NAMES.index("ten")


def sentences_in(message):
    if isinstance(message, Joined):
        return [each for item in message.items for each in sentences_in(item)]
    return [message]


class Listener:
    """Of the player to move, who may be thought of as making `move`."""

    def __init__(self, round_, move, rng):
        self.round, self.me, self.rng, self.move = round_, round_.to_move, rng, move
        self.hand, self.trump = round_.hand(self.me), round_.trump
        self.need = self.need_of(self.me)
        self.heard = [bid for bid in round_.bids_seen_by(self.me) if bid is not None]
        waiting = round_.players - 1 - len(round_.trick.plays)
        self.behind = [(self.me + 1 + step) % round_.players for step in range(waiting)]

    def endings(self, move=None):
        for _ in range(2):
            round_ = self.round.move(self.move if move is None else move)
            while round_.phase != "over":
                round_ = round_.move(self.rng.choice(round_.legal_moves))
            yield round_

    def cards(self, words):
        suit = SUITS.get(words.rpartition(" ")[2], self.trump)
        ranks = [RANK_NAMES.index(rank) for rank in re.findall(RANK, words)]
        return [card for card in SUITED if card.suit == suit and card.rank in ranks]

    def card(self, words):
        (card,) = self.cards(words)
        return card

    def suit(self, words):
        return self.of_suit(SUITS.get(words, self.trump))

    def of_suit(self, suit):
        return [card for card in self.hand if card.suit == suit]

    def lower(self, words):
        card = self.card(words)
        return [each for each in self.of_suit(card.suit) if each.rank < min(card.rank, TEN)]

    def out(self):
        gone = [*self.hand, self.round.turned, *(card for _, card in self.round.plays)]
        return without(self.round.rules.cards_in_deck(self.round.players), gone)

    def higher_out(self, card):
        return [each for each in self.out() if each.suit == card.suit and each.rank > card.rank]

    def is_on_top(self, card):
        trick = self.round.trick
        return self.round.trick_of((*trick.plays, Play(self.me, card))).winner == self.me

    def is_unbeatable(self, card):
        plays = (*self.round.trick.plays, Play(self.me, card))
        for seat in self.behind:
            hand = self.round.hand(seat)
            following = [each for each in hand if each.suit == self.round.trick_of(plays).led]
            for reply in [*(following or hand), *(each for each in hand if each.is_joker)]:
                if self.round.trick_of((*plays, Play(seat, reply))).winner != self.me:
                    return False
        return self.is_on_top(card)

    def always_win(self, words):
        return all(
            card in [trick.best.card for trick in ending.tricks]
            for ending in self.endings()
            for card in self.cards(words)
        )

    def is_doomed(self):
        return all(each.taken[self.me] != each.bids[self.me] for each in self.endings())

    def need_of(self, who):
        seat = NAMES.index(who.title()) if isinstance(who, str) else who
        return (self.round.bids[seat] or 0) - self.round.taken[seat]

    def has_shown_none(self, name, suit):
        return any(
            seat == NAMES.index(name.title()) and trick.led == SUITS[suit] != card.suit
            for trick in self.round.tricks
            for seat, card in trick.plays
        )

    def spare(self):
        return self.round.cards - self.move - sum(self.heard)


def number(word):
    return 1 if word in ("one", "a", "someone") else int(word)


def _is_longest(it, suit):
    return len(it.suit(suit)) == max(len(it.of_suit(each)) for each in "CDHS")


CLAIMS = {
    # The hand.
    rf"(?<!may hold )the {CARDS}(?! is turned)": lambda it, c: set(it.cards(c)) <= set(it.hand),
    rf"your {CARDS}": lambda it, cards: set(it.cards(cards)) <= set(it.hand),
    r"(\d+) (trumps|clubs|diamonds|hearts|spades)\b(?!, up)": lambda it, count, suit: (
        int(count) <= len(it.suit(suit))
    ),
    r"you have no trumps": lambda it: it.trump and not it.of_suit(it.trump),
    r"only low cards": lambda it: all(card.rank < TEN for card in it.hand),
    rf"the {CARDS} is low|a low card, the {CARDS}|the {CARDS} as an exit": lambda it, *cards: (
        it.card("".join(cards)).rank < TEN
    ),
    rf"the {CARDS}, a low card": lambda it, card: it.card(card).rank < TEN,
    rf"the {CARDS} is guarded, so": lambda it, card: it.lower(card),
    r"its suit may never be led": lambda it: it.round.first_leader != it.me,
    r"^someone is void in (\w+)": lambda it, suit: any(
        it.has_shown_none(NAMES[seat], suit) or it.round.rules.must_trump for seat in it.behind
    ),
    r"this low card|uses up (?:an exit|a low card)": lambda it: it.move.rank < TEN,
    rf"the {CARDS} is guarded: you have (\w+) low": lambda it, card, count: (
        len(it.lower(card)) == number(count)
    ),
    rf"the {CARDS} has no low cards": lambda it, card: not it.lower(card),
    rf"the {CARDS} stays guarded(?:, with| by) the {CARDS}": lambda it, high, low: (
        it.card(high).suit == it.card(low).suit and it.card(high).rank > it.card(low).rank
    ),
    r"uses up a guard": lambda it: any(c.rank > it.move.rank for c in it.of_suit(it.move.suit)),
    r"you are void in (\w+s)\b": lambda it, suit: not it.suit(suit),
    r"and you are void in the suit led": lambda it: not it.of_suit(it.round.trick.led),
    r"you are short in (\w+)": lambda it, suit: len(it.suit(suit)) == 1,
    r"you have no void": lambda it: all(it.of_suit(suit) for suit in "CDHS"),
    r"you can (?:soon )?trump|can trump them|and trump them\.$|chance to trump": lambda it: (
        it.trump in SUITS.values()
    ),
    r"so you can (?:soon )?trump them": lambda it: it.of_suit(it.trump),
    r"your (\w+) are long": lambda it, suit: len(it.suit(suit)) >= 4,
    r"(?:makes you|chance to be) void in (\w+)": lambda it, suit: len(it.suit(suit)) == 1,
    r"no suit is longer than your (\w+)": _is_longest,
    r"your (\w+) are shorter": lambda it, suit: not _is_longest(it, suit),
    rf"you would have (\d+) trumps?, (?:up to )?the {CARDS}": lambda it, count, top: (
        len(held := it.of_suit(it.move)) == int(count)
        and it.card(top) == max(held, key=lambda card: card.rank)
    ),
    r"(?:the|your) (high|low) joker": lambda it, kind: kind[:2].upper() in it.hand,
    r"a high joker has this trick|only the first high joker": lambda it: (
        it.round.trick.best.card == "HI"
    ),
    r"the high joker (?:wins|makes sure of) this one": lambda it: it.is_on_top(Card("HI")),
    # The table.
    r"the hook forbids (\d+)": lambda it, bid: int(bid) not in it.round.legal_bids,
    r"you must bid (\d+)": lambda it, bid: it.round.legal_bids == (int(bid),),
    r"(over|under)bid \((\d+) of (\d+) tricks?": lambda it, way, heard, cards: (
        (int(heard), int(cards)) == (sum(it.heard), it.round.cards)
        and (sum(it.heard) > len(it.heard) * it.round.cards / it.round.players) == (way == "over")
    ),
    r"underbid: nobody wants (\d+)": lambda it, count: int(count) == it.spare(),
    r"overbid by (\w+) trick": lambda it, count: number(count) == -it.spare(),
    r"(\w+)(?: players)? ha(?:s|ve) bid 1": lambda it, count: it.heard.count(1) == number(count),
    r"everyone so far has bid 0": lambda it: set(it.heard) == {0},
    r"^you lead": lambda it: it.round.first_leader == it.me,
    r"someone else leads": lambda it: it.round.first_leader != it.me,
    r"no trumps this round|with no trumps": lambda it: it.trump is None,
    r"with (?:only )?(\d+) players": lambda it, count: int(count) == it.round.players,
    rf"the {CARDS} is turned up": lambda it, card: it.card(card) == it.round.turned,
    # The cards that are out.
    rf"(?:your|the) {CARDS} (?:will take|cannot be ducked)": lambda it, cards: it.always_win(cards),
    rf"no card that is out can beat your {CARDS}": lambda it, card: it.always_win(card),
    rf"(\w+) higher trumps? can beat your {CARDS}": lambda it, count, card: (
        number(count) == len(it.higher_out(it.card(card)))
    ),
    r"no higher card of its suit is still out": lambda it: not it.higher_out(it.move),
    r"while a higher card is out": lambda it: it.higher_out(it.move),
    r"nobody else has a trump": lambda it: all(
        card.suit != it.trump
        for seat in range(it.round.players)
        for card in it.round.hand(seat)
        if seat != it.me
    ),
    r"the other trumps": lambda it: any(card.suit == it.trump for card in it.out()),
    rf"may hold the {CARDS}": lambda it, cards: it.behind and set(it.cards(cards)) <= set(it.out()),
    r"by (\w+), who is void in (\w+)": lambda it, name, suit: (
        it.has_shown_none(name, suit) and NAMES.index(name.title()) in it.behind
    ),
    # This trick.
    rf"the {CARDS} is sure to win": lambda it, card: it.is_unbeatable(it.card(card)),
    rf"(?:best|a) chance for the {CARDS}": lambda it, card: (
        it.is_on_top(it.card(card)) or it.round.rules.twins == "cancel"
    ),
    r"to duck them all": lambda it: it.behind or not it.is_on_top(it.move),
    r"you play last": lambda it: not it.behind and it.is_on_top(it.move),
    rf"the {CARDS}(?:, a danger, while it)? cannot win": lambda it, card: (
        not it.is_on_top(it.card(card))
    ),
    r"you cannot win this trick": lambda it: not any(map(it.is_on_top, it.round.legal_cards)),
    r"\blead the|get out with": lambda it: all(card == "LO" for _, card in it.round.trick.plays),
    r"only card that|your last card": lambda it: len(it.round.legal_moves) == 1,
    # The bids.
    r"you (?:still )?need (?:only )?(\w+) more trick": lambda it, count: (
        number(count) == it.need > 0
    ),
    r"you want no more tricks": lambda it: it.need == 0,
    r"you need every trick": lambda it: it.need == it.round.tricks_left,
    r"your bid is lost|cannot be made|you must go over": lambda it: it.is_doomed(),
    r"(\w+), who wants none": lambda it, name: it.need_of(name) == 0,
    r"(\w+), who needs|that (\w+) needs": lambda it, *name: it.need_of("".join(name)) > 0,
    r"(\w+), who needs tricks and plays after": lambda it, name: (
        NAMES.index(name.title()) in it.behind
    ),
    r"nobody after you wants a trick": lambda it: not any(map(it.need_of, it.behind)),
}
"""What each form of words asserts, by a pattern whose groups are given to its check."""
