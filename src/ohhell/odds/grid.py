"""The odds for every card at once: what the charts draw."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product
from typing import NamedTuple

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, RANKS, SUITS, Card, card_name
from ohhell.core.errors import OhHellError
from ohhell.core.rules import Rules
from ohhell.odds.counting import COPIES, HIGH, LOW, cards_in
from ohhell.odds.in_hand import InHand, cards_bidding
from ohhell.odds.setting import Setting, trump_under, usual_trump
from ohhell.text.message import Message
from ohhell.text.words import quoted

MOST_PLAYERS_BY_BIDS = 7


class Cell(NamedTuple):
    players: int
    rank: str
    """Or a joker."""
    trump: bool
    lead: bool
    chance: Fraction
    bid: int


class Lowest(NamedTuple):
    """After some bids, the lowest rank of trump, and of another suit, that would bid 1."""

    heard: tuple[int, ...]
    trump: str | None
    side: str | None
    forced: int | None
    """The bid that the hook forces here, whatever the card."""


def parse_players(text: str) -> range:
    match = re.fullmatch(r"\s*(\d{1,3})\s*(?:(?:-|–|\.\.|to)\s*(\d{1,3})\s*)?", text)
    if not match or int(match[2] or match[1]) < int(match[1]):
        raise OhHellError(
            Message(
                "not_a_range_of_players",
                "Give the players as a number or a range such as 2-8, not {given}.",
                given=quoted(text),
            )
        )
    return range(int(match[1]), int(match[2] or match[1]) + 1)


def usual_players(rules: Rules) -> range:
    """2 to 8, or with two decks 6 to 12, as far as the rules seat them."""
    if rules.decks > 1 and rules.max_players > 8:
        return range(max(6, rules.min_players), max(rules.min_players, rules.most_players()) + 1)
    return range(rules.min_players, max(rules.min_players, min(8, rules.max_players)) + 1)


def _setting(rules: Rules, players: int, turned: Card | None) -> Setting:
    rules.check_players(players)
    if turned and turned not in rules.cards_in_deck(players):
        raise OhHellError(
            Message(
                "turned_card_not_in_deck",
                "The {card} is not in the deck for {players} players.",
                card=card_name(turned),
                players=players,
            )
        )
    return Setting.of(rules, players, trump_under(turned) if turned else usual_trump(rules), turned)


def cells(
    rules: Rules, players: Sequence[int] | None = None, turned: Card | None = None
) -> list[Cell]:
    """Knowing only your card: for each table size, rank, kind of suit and place in the trick."""
    found = []
    for size in usual_players(rules) if players is None else players:
        setting = _setting(rules, size, turned)
        side = next(suit for suit in SUITS if suit != setting.trump)
        suits = filter(None, (setting.trump, side))
        shown = [*(Card(rank + suit) for suit in suits for rank in RANKS), LOW_JOKER, HIGH_JOKER]
        for card, lead in product(shown, (False, True)):
            if setting.deck & COPIES[card]:
                holder = InHand(setting, 0, card, ())
                # Among twins and jokers it matters where one follows, so this is the mean.
                leaders = (0,) if lead else (1,) if rules.has_plain_deck else range(1, size)
                chance = sum(map(holder.chance_if_led_by, leaders), Fraction(0)) / len(leaders)
                rank, bid = card if card.is_joker else card[0], setting.better_bid((chance, chance))
                found.append(Cell(size, str(rank), card.suit == setting.trump, lead, chance, bid))
    return found


def rows_of(cells: Sequence[Cell], *, trump: bool) -> list[str]:
    """From the top. Jokers stand with the cards that are not trumps."""
    ranks = {cell.rank for cell in cells if cell.trump == trump or len(cell.rank) == 1}
    return [rank for rank in (HIGH_JOKER, *reversed(RANKS), LOW_JOKER) if rank in ranks]


def lowest_cards(rules: Rules, players: int, turned: Card | None = None) -> list[Lowest]:
    """Having heard the earlier bids: a row for every run of bids that a seat can hear."""
    setting = _setting(rules, players, turned)
    if setting.sealed:
        raise OhHellError(
            Message(
                "no_chart_of_sealed_bids", "These rules make the bids at once, so no bid is heard."
            )
        )
    if players > MOST_PLAYERS_BY_BIDS:
        raise OhHellError(
            Message(
                "too_many_for_chart",
                "The chart of bids heard has room for {most} players.",
                most=MOST_PLAYERS_BY_BIDS,
            )
        )
    rows = []
    for heard in (bids for seat in range(players) for bids in product((0, 1), repeat=seat)):
        ones = list(cards_in(cards_bidding(setting, heard, 1) & ~HIGH & ~LOW))
        trump, side = (
            next((card[0] for card in ones if (card.suit == setting.trump) == is_trump), None)
            for is_trump in (True, False)
        )
        rows.append(Lowest(heard, trump, side, setting.forced_bid(heard)))
    return rows
