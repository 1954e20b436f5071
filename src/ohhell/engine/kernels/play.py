"""A round as an array of integers, and the kernels that play it.

A move is a bid, a suit or a card, according to the phase, and a set of moves is a mask.
"""

from ohhell.engine.kernels.bits import (
    any_of,
    below,
    either,
    highest,
    lowest,
    nth_bit,
    size,
    suit_mask,
)
from ohhell.engine.kernels.compiled import Ints, inlined, kernel

BIDDING, NAMING, PLAYING, OVER = range(4)
NO_TRUMP, UNNAMED = 4, 5
NOBODY = NO_BID = NOT_FORCED = -1
MOST_SEATS = 10

# What the rules and the deal fix. FIRST_LEADER is NOBODY where the highest bidder leads.
PLAYERS, CARDS, DECK, TURNED, FIRST_BIDDER, FIRST_LEADER = range(6)
SEALED, HOOKED, BREAK_TRUMP, MUST_TRUMP, MUST_BEAT = range(6, 11)
# How far the round has come. BEATING is the set of cards that would take over the trick.
PHASE, TO_MOVE, TRUMP, BIDS_MADE, BID_TOTAL, PLAYED, TRICKS_LEFT = range(11, 18)
IN_TRICK, LED, BEATING, WINNING = range(18, 22)
# By seat. VOIDS is the set of cards that a seat has shown it cannot hold. The network keeps CLUES.
HANDS, BIDS, TAKEN, VOIDS, CLUES, STATE_SIZE = range(22, 22 + 6 * MOST_SEATS, MOST_SEATS)


@inlined
def copy(source: Ints, target: Ints) -> None:
    for index in range(STATE_SIZE):
        target[index] = source[index]


@inlined
def seat_after(state: Ints, seat: int, steps: int) -> int:
    seat += steps
    return seat - state[PLAYERS] if seat >= state[PLAYERS] else seat


@inlined
def _narrowed(cards: int, duty: int) -> int:
    """A duty that no card can meet binds nobody."""
    return either(cards & duty != 0, cards & duty, cards)


@inlined
def legal_cards(state: Ints) -> int:
    cards: int = state[HANDS + state[TO_MOVE]]
    trumps = suit_mask(state[TRUMP])
    if state[IN_TRICK] == 0:
        unbroken = state[BREAK_TRUMP] and not state[PLAYED] & trumps
        return _narrowed(cards, ~trumps) if unbroken else cards
    cards = _narrowed(cards, state[LED])
    if state[MUST_TRUMP]:
        cards = _narrowed(cards, trumps)
    return _narrowed(cards, state[BEATING]) if state[MUST_BEAT] else cards


@inlined
def legal_moves(state: Ints) -> int:
    if state[PHASE] == PLAYING:
        return legal_cards(state)
    if state[PHASE] == NAMING:
        return 0b1111
    bids: int = (2 << state[CARDS]) - 1
    unclaimed = state[CARDS] - state[BID_TOTAL]
    if state[HOOKED] and state[BIDS_MADE] == state[PLAYERS] - 1 and unclaimed >= 0:
        bids &= ~(1 << unclaimed)
    return bids


@inlined
def forced_move(state: Ints) -> int:
    """The move, if there is one alone or they all come to the same. Otherwise NOT_FORCED."""
    legal = legal_moves(state)
    first, last = lowest(legal), highest(legal)
    if state[PHASE] != PLAYING:
        return first if first == last else NOT_FORCED
    between = (1 << last) - (1 << first)
    live = state[DECK] & ~state[TURNED] & ~state[PLAYED]
    winners = legal & state[BEATING] * (state[IN_TRICK] > 0)
    alike = (live & between & ~legal == 0) & ((winners == 0) | (winners == legal))
    return first if alike & (first >> 4 == last >> 4) else NOT_FORCED


@inlined
def highest_bidder(state: Ints) -> int:
    best: int = state[FIRST_BIDDER]
    for step in range(1, state[PLAYERS]):
        seat = seat_after(state, state[FIRST_BIDDER], step)
        if state[BIDS + seat] > state[BIDS + best]:
            best = seat
    return best


@inlined
def _begin_play(state: Ints) -> None:
    state[PHASE] = PLAYING
    state[TO_MOVE] = highest_bidder(state) if state[FIRST_LEADER] == NOBODY else state[FIRST_LEADER]


@inlined
def _bid(state: Ints, bid: int) -> None:
    state[BIDS + state[TO_MOVE]] = bid
    state[BID_TOTAL] += bid
    state[BIDS_MADE] += 1
    if state[BIDS_MADE] < state[PLAYERS]:
        state[TO_MOVE] = seat_after(state, state[TO_MOVE], 1)
    elif state[TRUMP] == UNNAMED:
        state[PHASE], state[TO_MOVE] = NAMING, highest_bidder(state)
    else:
        _begin_play(state)


@inlined
def play_card(state: Ints, card: int) -> None:
    seat, bit = state[TO_MOVE], 1 << card
    suit, trumps = suit_mask(card >> 4), suit_mask(state[TRUMP])
    state[HANDS + seat] &= ~bit
    state[PLAYED] |= bit
    leads = state[IN_TRICK] == 0
    led = suit if leads else state[LED]
    wins = leads | (state[BEATING] & bit != 0)
    state[LED] = led
    state[BEATING] = either(wins, (suit & -(bit << 1)) | (trumps & ~suit), state[BEATING])
    state[WINNING] = either(wins, seat, state[WINNING])
    owed = led | trumps * state[MUST_TRUMP]
    state[VOIDS + seat] |= either(suit == led, 0, owed & ~suit)
    state[IN_TRICK] += 1
    if state[IN_TRICK] < state[PLAYERS]:
        state[TO_MOVE] = seat_after(state, seat, 1)
        return
    state[IN_TRICK], state[TO_MOVE] = 0, state[WINNING]
    state[TAKEN + state[WINNING]] += 1
    state[TRICKS_LEFT] -= 1
    if state[TRICKS_LEFT] == 0:
        state[PHASE] = OVER


@inlined
def make_move(state: Ints, move: int) -> None:
    if state[PHASE] == PLAYING:
        play_card(state, move)
    elif state[PHASE] == BIDDING:
        _bid(state, move)
    else:
        state[TRUMP] = move
        _begin_play(state)


@inlined
def deal(state: Ints, rng: Ints) -> None:
    """Fill the hands of a round that has not begun. The turned card stays as it is."""
    stock = state[DECK] & ~state[TURNED]
    left = size(stock)
    for seat in range(state[PLAYERS]):
        before = stock
        for _ in range(state[CARDS]):
            stock ^= nth_bit(stock, below(rng, left))
            left -= 1
        state[HANDS + seat] = before ^ stock


@kernel
def play_random_deals(start: Ints, deals: int, rng: Ints, state: Ints) -> int:
    """Deal and play out rounds with random moves, and count the bids that were made."""
    made = 0
    for _ in range(deals):
        copy(start, state)
        deal(state, rng)
        while state[PHASE] != PLAYING:
            make_move(state, any_of(rng, legal_moves(state)))
        for _ in range(state[PLAYERS] * state[CARDS]):
            play_card(state, any_of(rng, legal_cards(state)))
        for seat in range(state[PLAYERS]):
            made += state[BIDS + seat] == state[TAKEN + seat]
    return made
