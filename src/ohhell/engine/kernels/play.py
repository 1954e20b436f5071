"""The kernels that play a round.

A move is a bid, a suit or a card, according to the phase, and a set of moves is a mask.
`plain` promises a deck with no twins or jokers, so that the compiler can leave out their work. That
counts only in random play, since a pass through the network costs far more than any move.
"""

from ohhell.engine.kernels.bits import (
    RANKS,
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
from ohhell.engine.kernels.piles import HIGH, HIGH_JOKER, JOKERS, joined
from ohhell.engine.kernels.state import (
    BEATING,
    BID_TOTAL,
    BIDDING,
    BIDS,
    BIDS_MADE,
    CARDS,
    DECK,
    DECKS,
    EVERY_CARD,
    FIRST_BIDDER,
    FIRST_LEADER,
    HANDS,
    HOOKED,
    IN_TRICK,
    LAST_PLAYED,
    LAST_TWIN,
    LED,
    LIVE,
    MUST_BEAT,
    MUST_TRUMP,
    NAMING,
    NOBODY,
    OVER,
    PHASE,
    PLAYERS,
    PLAYING,
    SPARES,
    STANDING,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    TRUMP,
    TWINS,
    TWINS_CANCEL,
    UNBROKEN,
    UNNAMED,
    VOIDS,
    WINNING,
    copy,
    seat_after,
    take_from,
)

NOT_FORCED = -1


@inlined
def _narrowed(cards: int, duty: int) -> int:
    """A duty that no card can meet binds nobody."""
    return either(cards & duty != 0, cards & duty, cards)


@inlined
def legal_cards(state: Ints, plain: bool) -> int:
    hand: int = state[HANDS + state[TO_MOVE]]
    jokers = 0 if plain else hand & JOKERS
    cards, trumps = _narrowed(hand ^ jokers, state[LED]), suit_mask(state[TRUMP])
    if state[UNBROKEN] and state[IN_TRICK] == 0:
        cards = _narrowed(cards, ~trumps)
    if state[MUST_TRUMP] and state[LED]:
        cards = _narrowed(cards, trumps)
    if state[MUST_BEAT]:
        cards = _narrowed(cards, state[BEATING])
    return cards | jokers


@inlined
def legal_moves(state: Ints) -> int:
    if state[PHASE] == PLAYING:
        return legal_cards(state, False)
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
    if first == last:
        return first
    if state[PHASE] != PLAYING or legal & (JOKERS | state[LIVE + SPARES] | state[STANDING]):
        return NOT_FORCED
    between, winners = (1 << last) - (1 << first), legal & state[BEATING]
    alike = (state[LIVE] & between & ~legal == 0) & ((winners == 0) | (winners == legal))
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
    state[WINNING] = state[TO_MOVE]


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
def _name_trump(state: Ints, suit: int) -> None:
    state[TRUMP] = suit
    if state[BIDS_MADE]:
        _begin_play(state)
    else:
        state[PHASE], state[TO_MOVE] = BIDDING, state[FIRST_BIDDER]


@inlined
def _beating(state: Ints, card: int, plain: bool) -> int:
    suit, twin_loses = RANKS << (card & 48), plain or state[TWINS] != LAST_TWIN
    higher: int = suit & -(1 << card << twin_loses)
    return higher | (suit_mask(state[TRUMP]) & ~suit) | HIGH


@inlined
def _add_suited(state: Ints, seat: int, card: int, plain: bool) -> None:
    suit, wins = RANKS << (card & 48), state[BEATING] & 1 << card != 0
    # Until a suit is set every card would win, unless a high joker is in the trick.
    led = suit if state[LED] == 0 and (plain or wins) else state[LED]
    owed = led | suit_mask(state[TRUMP]) if state[MUST_TRUMP] else led
    state[VOIDS + seat] |= either((led == suit) | (not plain and led == 0), 0, owed & ~suit)
    state[LED] = led
    if state[UNBROKEN] and card >> 4 == state[TRUMP]:
        state[UNBROKEN] = 0
    state[BEATING] = either(wins, _beating(state, card, plain), state[BEATING])
    state[WINNING] = either(wins, seat, state[WINNING])


@inlined
def _cancel_twins(state: Ints, seat: int, card: int) -> None:
    state[LAST_PLAYED + seat] = card
    state[STANDING] ^= 1 << card & ~JOKERS
    if state[BEATING] == 0 or state[LED] == 0:
        return
    trumps = suit_mask(state[TRUMP])
    left = state[STANDING] & trumps or state[STANDING] & state[LED]
    leader = seat_after(state, seat, state[PLAYERS] - state[IN_TRICK])
    state[WINNING] = leader
    state[BEATING] = _beating(state, highest(left), False) if left else state[LED] | trumps | HIGH
    for step in range(state[IN_TRICK] + 1 if left else 0):
        if state[LAST_PLAYED + seat_after(state, leader, step)] == highest(left):
            state[WINNING] = seat_after(state, leader, step)


@inlined
def play_card(state: Ints, card: int, plain: bool) -> None:
    seat = state[TO_MOVE]
    take_from(state, HANDS + seat, card, plain)
    take_from(state, LIVE, card, plain)
    if plain or not JOKERS >> card & 1:
        _add_suited(state, seat, card, plain)
    elif card == HIGH_JOKER and state[BEATING]:
        state[BEATING], state[WINNING] = 0, seat
    if not plain and state[TWINS] == TWINS_CANCEL:
        _cancel_twins(state, seat, card)
    state[IN_TRICK] += 1
    if state[IN_TRICK] < state[PLAYERS]:
        state[TO_MOVE] = seat_after(state, seat, 1)
        return
    state[IN_TRICK], state[TO_MOVE] = 0, state[WINNING]
    state[LED], state[BEATING], state[STANDING] = 0, EVERY_CARD, 0
    state[TAKEN + state[WINNING]] += 1
    state[TRICKS_LEFT] -= 1
    if state[TRICKS_LEFT] == 0:
        state[PHASE] = OVER


@inlined
def make_move(state: Ints, move: int) -> None:
    if state[PHASE] == PLAYING:
        play_card(state, move, False)
    elif state[PHASE] == BIDDING:
        _bid(state, move)
    else:
        _name_trump(state, move)


@inlined
def deal(state: Ints, rng: Ints, plain: bool = False) -> None:
    """Fill the hands of a round that has not begun. The turned card stays as it is."""
    stock, spares = state[LIVE], 0 if plain else state[LIVE + SPARES]
    left = size(stock) + size(spares)
    for seat in range(state[PLAYERS]):
        stock_before, spares_before = stock, spares
        for _ in range(state[CARDS]):
            at = below(rng, left)
            left -= 1
            if spares and at >= size(stock):
                spares ^= nth_bit(spares, at - size(stock))
            else:
                stock ^= nth_bit(stock, at)
        hand = joined(0, 0, stock_before ^ stock, spares_before ^ spares)
        state[HANDS + seat], state[HANDS + seat + SPARES] = hand


@inlined
def _play_at_random(state: Ints, rng: Ints, plain: bool) -> None:
    deal(state, rng, plain)
    while state[PHASE] != PLAYING:
        make_move(state, any_of(rng, legal_moves(state)))
    for _ in range(state[PLAYERS] * state[CARDS]):
        play_card(state, any_of(rng, legal_cards(state, plain)), plain)


@kernel
def play_random_deals(start: Ints, deals: int, rng: Ints, state: Ints) -> int:
    """Deal and play out rounds with random moves, and count the bids that were made."""
    made = 0
    for _ in range(deals):
        copy(start, state)
        if start[DECKS] == 1 and not start[DECK] & JOKERS:
            _play_at_random(state, rng, True)
        else:
            _play_at_random(state, rng, False)
        for seat in range(state[PLAYERS]):
            made += state[BIDS + seat] == state[TAKEN + seat]
    return made
