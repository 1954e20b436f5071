"""Between the values of `core` and the arrays of the engine."""

from collections.abc import Iterable, Sequence
from functools import lru_cache

import numpy as np

from ohhell.core.cards import HIGH_JOKER, LOW_JOKER, SUITED, SUITS, Card, without
from ohhell.core.play import tabletop
from ohhell.core.play.tabletop import Move, Tabletop
from ohhell.engine.kernels import piles
from ohhell.engine.kernels import state as at
from ohhell.engine.kernels.compiled import Ints

CODE = {card: 16 * SUITS.index(card.suit) + card.rank for card in SUITED}
CODE |= {HIGH_JOKER: piles.HIGH_JOKER, LOW_JOKER: piles.LOW_JOKER}
_CARD = {code: card for card, code in CODE.items()}
_TWINS = {"first": at.FIRST_TWIN, "last": at.LAST_TWIN, "cancel": at.TWINS_CANCEL}


def mask_of(cards: Iterable[Card | None]) -> int:
    """One of each kind."""
    return sum({1 << CODE[card] for card in cards if card})


def pile_of(cards: Iterable[Card]) -> tuple[int, int]:
    kinds = spares = 0
    for card in cards:
        bit = 1 << CODE[card]
        spare = kinds & bit
        while spares & spare:
            spare <<= 1
        kinds, spares = kinds | bit, spares | spare
    return kinds, spares


def code_of(move: Move) -> int:
    if isinstance(move, int):
        return move
    return SUITS.index(move) if len(move) == 1 else CODE[Card(move)]


def move_of(code: int, phase: int) -> Move:
    if phase == at.BIDDING:
        return int(code)
    return SUITS[code] if phase == at.NAMING else _CARD[code]


@lru_cache(maxsize=1024)
def _live(deck: tuple[Card, ...], turned: Card | None) -> tuple[int, int]:
    return pile_of(without(deck, [turned]))


def opening(round_: Tabletop, hands: Sequence[Iterable[Card]] = ()) -> Ints:
    """The round before its first move. A trump that has been named is there from the start."""
    rules, state = round_.rules, np.zeros(at.STATE_SIZE, np.int64)
    trumps = {None: at.NO_TRUMP, tabletop.UNNAMED: at.UNNAMED}
    by_bid, deck = rules.first_lead == "highest-bidder", rules.cards_in_deck(round_.players)
    dealer_is_to_name = round_.dealer_names and round_.trump == tabletop.UNNAMED
    for field, value in {
        at.PLAYERS: round_.players,
        at.CARDS: round_.cards,
        at.TRICKS_LEFT: round_.cards,
        at.DECK: _live(deck, None)[0],
        at.DECKS: rules.decks,
        at.TURNED: mask_of([round_.turned]),
        at.TRUMP: trumps[round_.trump] if round_.trump in trumps else code_of(round_.trump or ""),
        at.FIRST_BIDDER: round_.bidding_order[0],
        at.PHASE: at.NAMING if dealer_is_to_name else at.BIDDING,
        at.TO_MOVE: round_.dealer if dealer_is_to_name else round_.bidding_order[0],
        at.FIRST_LEADER: at.NOBODY if by_bid else round_.first_leader,
        at.SEALED: rules.bidding == "at-once",
        at.HOOKED: rules.hooked(round_.cards),
        at.BLIND: round_.is_blind,
        at.UNBROKEN: rules.break_trump,
        at.MUST_TRUMP: rules.must_trump,
        at.MUST_BEAT: rules.must_beat,
        at.TWINS: _TWINS[rules.twins] if rules.decks > 1 else at.FIRST_TWIN,
        at.BEATING: at.EVERY_CARD,
    }.items():
        state[field] = value
    state[at.BIDS : at.BIDS + at.MOST_SEATS] = at.NO_BID
    for pile, cards in enumerate([_live(deck, round_.turned), *map(pile_of, hands)], at.LIVE):
        state[pile], state[pile + at.SPARES] = cards
    return state


def history(round_: Tabletop) -> Ints:
    """The bids and cards so far, as moves from the `opening`."""
    bids = [bid for seat in round_.bidding_order if (bid := round_.bids[seat]) is not None]
    return np.array([*bids, *(CODE[card] for _, card in round_.plays)], np.int64)
