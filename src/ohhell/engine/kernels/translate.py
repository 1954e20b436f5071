"""Between the values of `core` and the arrays of the engine."""

from collections.abc import Iterable, Sequence

import numpy as np

from ohhell.core.cards import DECK, SUITS, Card
from ohhell.core.play import tabletop
from ohhell.core.play.tabletop import Move, Tabletop
from ohhell.engine.kernels import play
from ohhell.engine.kernels.compiled import Ints

CODE = {card: 16 * SUITS.index(card.suit) + card.rank for card in DECK}
_CARD = {code: card for card, code in CODE.items()}


def mask_of(cards: Iterable[Card | None]) -> int:
    return sum(1 << CODE[card] for card in cards if card)


def code_of(move: Move) -> int:
    if isinstance(move, int):
        return move
    return SUITS.index(move) if len(move) == 1 else CODE[Card(move)]


def move_of(code: int, phase: int) -> Move:
    if phase == play.BIDDING:
        return int(code)
    return SUITS[code] if phase == play.NAMING else _CARD[code]


def opening(round_: Tabletop, hands: Sequence[Iterable[Card]] = ()) -> Ints:
    """The round before its first bid. A trump that was named is there from the start."""
    rules, state = round_.rules, np.zeros(play.STATE_SIZE, np.int64)
    trumps = {None: play.NO_TRUMP, tabletop.UNNAMED: play.UNNAMED}
    by_bid = rules.first_lead == "highest-bidder"
    for field, value in {
        play.PLAYERS: round_.players,
        play.CARDS: round_.cards,
        play.TRICKS_LEFT: round_.cards,
        play.DECK: mask_of(rules.cards_in_deck(round_.players)),
        play.TURNED: mask_of([round_.turned]),
        play.TRUMP: trumps[round_.trump] if round_.trump in trumps else code_of(round_.trump or ""),
        play.FIRST_BIDDER: round_.bidding_order[0],
        play.TO_MOVE: round_.bidding_order[0],
        play.FIRST_LEADER: play.NOBODY if by_bid else round_.first_leader,
        play.SEALED: rules.bidding == "at-once",
        play.HOOKED: rules.hooked(round_.cards),
        play.BREAK_TRUMP: rules.break_trump,
        play.MUST_TRUMP: rules.must_trump,
        play.MUST_BEAT: rules.must_beat,
    }.items():
        state[field] = value
    state[play.BIDS : play.BIDS + play.MOST_SEATS] = play.NO_BID
    state[play.HANDS : play.HANDS + len(hands)] = [mask_of(hand) for hand in hands]
    return state


def history(round_: Tabletop) -> Ints:
    """The bids and cards so far, as moves from the `opening`."""
    bids = [bid for seat in round_.bidding_order if (bid := round_.bids[seat]) is not None]
    return np.array([*bids, *(CODE[card] for _, card in round_.plays)], np.int64)
