"""A round as an array of integers: where each thing lies in it."""

from ohhell.engine.kernels.compiled import Ints, inlined
from ohhell.engine.kernels.piles import count_in, with_card, without_card

BIDDING, NAMING, PLAYING, OVER = range(4)
NO_TRUMP, UNNAMED = 4, 5
LAST_TWIN, FIRST_TWIN, TWINS_CANCEL = range(3)
NOBODY = NO_BID = -1
MOST_SEATS = 12
EVERY_CARD = (1 << 62) - 1

# What the rules and the deal fix. FIRST_LEADER is NOBODY where the highest bidder leads.
PLAYERS, CARDS, DECK, DECKS, TURNED, FIRST_BIDDER, FIRST_LEADER = range(7)
SEALED, HOOKED, BLIND, MUST_TRUMP, MUST_BEAT, TWINS = range(7, 13)
# How far the round has come. While UNBROKEN, trump may not be led.
PHASE, TO_MOVE, TRUMP, BIDS_MADE, BID_TOTAL, UNBROKEN, TRICKS_LEFT = range(13, 20)
# The trick. LED is empty until a suit is set. BEATING is the set of cards that would take it over.
# STANDING is those in it that have not dropped out, and is kept only where twins cancel.
IN_TRICK, LED, BEATING, WINNING, STANDING = range(20, 25)
# Piles: the cards not yet turned or played, and each seat's hand. Their spares lie SPARES on.
LIVE, HANDS, SPARES = 25, 26, 1 + MOST_SEATS
# By seat. VOIDS is the set of cards that a seat has shown it cannot hold. The network keeps CLUES.
# LAST_PLAYED is kept with STANDING.
BIDS, TAKEN, VOIDS, CLUES, LAST_PLAYED, STATE_SIZE = range(51, 51 + 6 * MOST_SEATS, MOST_SEATS)


@inlined
def copy(source: Ints, target: Ints) -> None:
    for index in range(STATE_SIZE):
        target[index] = source[index]


@inlined
def seat_after(state: Ints, seat: int, steps: int) -> int:
    seat += steps
    return seat - state[PLAYERS] if seat >= state[PLAYERS] else seat


@inlined
def add_to(state: Ints, pile: int, card: int) -> None:
    state[pile], state[pile + SPARES] = with_card(state[pile], state[pile + SPARES], card)


@inlined
def take_from(state: Ints, pile: int, card: int, plain: bool = False) -> None:
    if plain:
        state[pile] ^= 1 << card
    else:
        state[pile], state[pile + SPARES] = without_card(state[pile], state[pile + SPARES], card)


@inlined
def count_of(state: Ints, pile: int, cards: int) -> int:
    """How many of these the pile has, every copy counted."""
    return count_in(state[pile], state[pile + SPARES], cards)
