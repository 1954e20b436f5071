"""What the network is shown of a round: only what the seat to move may know.

A card is given by its place among the live cards of its suit. Suits are put in slots (trump, the
suit led, then by length) and seats are counted from the mover, so that like positions look alike.
Any change here needs the network to be trained again.
"""

from itertools import accumulate

from ohhell.engine.kernels.bits import RANKS, lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import (
    BEATING,
    BIDDING,
    BIDS,
    BREAK_TRUMP,
    CARDS,
    DECK,
    FIRST_LEADER,
    HANDS,
    HOOKED,
    IN_TRICK,
    LED,
    MOST_SEATS,
    MUST_BEAT,
    MUST_TRUMP,
    NAMING,
    NO_BID,
    NO_TRUMP,
    NOBODY,
    PHASE,
    PLAYED,
    PLAYERS,
    PLAYING,
    SEALED,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    TRUMP,
    TURNED,
    UNNAMED,
    VOIDS,
    WINNING,
    seat_after,
)  # fmt: skip

MOST_BIDS = 27
MOST_ACTIVE = 192

# The network's outputs: a card by slot and place from the top, a bid, a slot to name, a value.
FIRST_BID = 52
FIRST_NAMING = FIRST_BID + MOST_BIDS
VALUE = FIRST_NAMING + 4
OUTPUTS = VALUE + 1

_NEEDS = 9
# fmt: off
(
    _FROM_TOP, _FROM_BOTTOM, _TAKES_OVER, _LENGTH, _OUTSTANDING, _ROLE, _VOID, _VOID_BEHIND,
    _BID, _NEED, _THREAT, _OWN_NEED, _SLACK, _WINNER_NEED, _WINNER, _KEEN_BEHIND, _LOATH_BEHIND,
    _TABLE, _DEALT, _LEFT, _PLACE, _LEAD, _BALANCE, _CLAIMED, _TOP_BID, _DENSITY, _OPTION, _STAKE,
    INPUTS,
) = accumulate((
    0, 52, 104, 52, 32, 56, 16, 4 * MOST_SEATS, 8,
    9 * (MOST_SEATS + 1), _NEEDS * (MOST_SEATS + 1), MOST_SEATS, 16, 10, _NEEDS, MOST_SEATS, 4, 4,
    3 * 9, 26, 26, 2 * MOST_SEATS, MOST_SEATS + 1, 2 * 13, 27, 14, 9, 9, 24,
))
# fmt: on


@inlined
def _put(active: Ints, values: Floats, count: int, feature: int, value: float = 1.0) -> int:
    """Add a feature, unless its value is as good as zero."""
    active[count], values[count] = feature, value
    return count + (abs(value) > 1e-3)


@inlined
def _clipped(value: int, low: int, high: int) -> int:
    return max(low, min(high, value))


@inlined
def live_cards(state: Ints) -> int:
    return state[DECK] & ~state[TURNED] & ~state[PLAYED]  # type: ignore[no-any-return]


@inlined
def _suit_order(state: Ints, suit: int) -> int:
    ranks = state[HANDS + state[TO_MOVE]] >> 16 * suit & RANKS
    led = state[IN_TRICK] > 0 and state[LED] == suit_mask(suit)
    return (suit == state[TRUMP]) << 21 | led << 20 | size(ranks) << 15 | ranks << 2 | suit  # type: ignore[no-any-return]


@inlined
def suit_slots(state: Ints) -> int:
    """The slot of each suit, in two bits each."""
    orders = (
        _suit_order(state, 0),
        _suit_order(state, 1),
        _suit_order(state, 2),
        _suit_order(state, 3),
    )
    slots = 0
    for suit in range(4):
        for other in range(4):
            slots += (orders[other] > orders[suit]) << 2 * suit
    return slots


@inlined
def output_for(state: Ints, slots: int, move: int) -> int:
    if state[PHASE] == BIDDING:
        return FIRST_BID + move
    if state[PHASE] == NAMING:
        return FIRST_NAMING + (slots >> 2 * move & 3)
    higher = live_cards(state) & suit_mask(move >> 4) & -(2 << move)
    return 13 * (slots >> 2 * (move >> 4) & 3) + size(higher)


@inlined
def _need(state: Ints, seat: int) -> int:
    """0 over the bid, 1 out of reach of it, 2 on it, and then the tricks still wanted."""
    need: int = state[BIDS + seat] - state[TAKEN + seat]
    if need < 0:
        return 0
    return 1 if need > state[TRICKS_LEFT] else 2 + min(need, _NEEDS - 3)


@inlined
def _behind(state: Ints) -> int:
    """How many have yet to play to this trick after the mover."""
    return state[PLAYERS] - 1 - state[IN_TRICK]  # type: ignore[no-any-return]


@kernel
def _see_cards(state: Ints, slots: int, active: Ints, values: Floats, n: int) -> int:
    me, playing = state[TO_MOVE], state[PHASE] == PLAYING
    for suit in range(4):
        slot, whole = slots >> 2 * suit & 3, suit_mask(suit)
        live, mine = live_cards(state) & whole, state[HANDS + me] & whole
        led = state[IN_TRICK] > 0 and state[LED] == whole
        n = _put(active, values, n, _LENGTH + 8 * slot + min(size(mine), 7))
        n = _put(active, values, n, _OUTSTANDING + 14 * slot + size(live & ~mine))
        if led or suit == state[TRUMP]:
            n = _put(active, values, n, _ROLE + 4 * slot + 2 * led + (suit == state[TRUMP]))
        while mine:
            card = lowest(mine)
            mine &= mine - 1
            higher = size(live & -(2 << card))
            n = _put(active, values, n, _FROM_TOP + 13 * slot + higher)
            n = _put(
                active, values, n, _FROM_BOTTOM + 52 * playing + 13 * slot + size(live) - 1 - higher
            )
            if state[IN_TRICK] > 0 and state[BEATING] >> card & 1:
                n = _put(active, values, n, _TAKES_OVER + 13 * slot + higher)
        behind = 0
        for step in range(1, state[PLAYERS]):
            voids = state[VOIDS + seat_after(state, me, step)]
            if voids & whole:
                n = _put(active, values, n, _VOID + 4 * step + slot)
                if step <= _behind(state):
                    behind = max(behind, 2 if suit_mask(state[TRUMP]) & ~voids else 1)
        if behind:
            n = _put(active, values, n, _VOID_BEHIND + 2 * slot + behind - 1)
    return n


@kernel
def _see_seats(state: Ints, threats: Floats, active: Ints, values: Floats, n: int) -> int:
    me, players, bidding = state[TO_MOVE], state[PLAYERS], state[PHASE] == BIDDING
    rivalry = 0.0
    for seat in range(players):
        rivalry += threats[seat] * (seat != me)
    wanted = keen = loath = unheard = top_bid = 0
    for step in range(players):
        seat = seat_after(state, me, step)
        # The right-hand neighbour has a place of its own, whatever the size of the table.
        place = MOST_SEATS if step == players - 1 else step
        if step:
            n = _put(
                active, values, n, _THREAT + place - 1, threats[seat] / rivalry - 1 / (players - 1)
            )
        if state[BIDS + seat] == NO_BID or (bidding and state[SEALED]):
            unheard += 1
            continue
        n = _put(active, values, n, _BID + 9 * place + min(state[BIDS + seat], 8))
        need = _need(state, seat)
        if not bidding:
            n = _put(active, values, n, _NEED + _NEEDS * place + need)
        wanted += max(0, state[BIDS + seat] - state[TAKEN + seat])
        top_bid = max(top_bid, state[BIDS + seat])
        keen += 0 < step <= _behind(state) and need > 2
        loath += 0 < step <= _behind(state) and need == 2

    if bidding:
        expected = wanted + unheard * state[CARDS] / players - state[CARDS]
        n = _put(active, values, n, _BALANCE + 13 + _clipped(int(2 * expected + 100.5) - 94, 0, 12))
        n = _put(active, values, n, _PLACE + MOST_SEATS + unheard - 1)
        n = _put(active, values, n, _CLAIMED + _clipped(state[CARDS] - wanted + 1, 0, 26))
        if state[TRUMP] == UNNAMED or state[FIRST_LEADER] == NOBODY:
            n = _put(active, values, n, _TOP_BID + min(top_bid, 13))
    else:
        need = state[BIDS + me] - state[TAKEN + me]
        n = _put(active, values, n, _BALANCE + _clipped(wanted - state[TRICKS_LEFT] + 6, 0, 12))
        n = _put(active, values, n, _PLACE + _behind(state))
        n = _put(active, values, n, _OWN_NEED + _clipped(need + 2, 0, 15))
        n = _put(active, values, n, _SLACK + _clipped(state[TRICKS_LEFT] - need + 1, 0, 9))
        n = _put(active, values, n, _KEEN_BEHIND + min(keen, 3))
        n = _put(active, values, n, _LOATH_BEHIND + min(loath, 3))
    if state[IN_TRICK]:
        n = _put(active, values, n, _WINNER_NEED + _need(state, state[WINNING]))
        n = _put(active, values, n, _WINNER + (me - state[WINNING] + players) % players)
    return n


@kernel
def _see_rules(state: Ints, active: Ints, values: Floats, n: int) -> int:
    me, players = state[TO_MOVE], state[PLAYERS]
    n = _put(active, values, n, _TABLE + 9 * state[PHASE] + players - 2)
    n = _put(active, values, n, _DEALT + state[CARDS] - 1)
    if state[PHASE] == PLAYING:
        n = _put(active, values, n, _LEFT + state[TRICKS_LEFT] - 1)
    elif state[FIRST_LEADER] == NOBODY:
        n = _put(active, values, n, _LEAD + MOST_SEATS)
    else:
        n = _put(active, values, n, _LEAD + (me - state[FIRST_LEADER] + players) % players)
    held_by_others = (players - 1) * state[TRICKS_LEFT] - state[IN_TRICK]
    unseen = size(live_cards(state)) - state[TRICKS_LEFT]
    n = _put(active, values, n, _DENSITY + 8 * held_by_others // max(unseen, 1))
    unbroken = state[BREAK_TRUMP] != 0 and state[PLAYED] & suit_mask(state[TRUMP]) == 0
    options = (
        state[TRUMP] == NO_TRUMP,
        state[TRUMP] == UNNAMED,
        state[SEALED] != 0,
        state[HOOKED] == 0 and state[PHASE] == BIDDING,
        state[MUST_TRUMP] != 0,
        state[MUST_BEAT] != 0,
        unbroken,
        state[IN_TRICK] == 0,
        state[IN_TRICK] > 0 and state[HANDS + me] & state[LED] == 0,
    )
    for option in range(len(options)):
        n = _put(active, values, n, _OPTION + option, options[option] * 1.0)
    return n


@inlined
def _put_stake(
    active: Ints,
    values: Floats,
    n: int,
    index: int,
    stakes: Floats,
    bid: int,
    tricks: int,
    since: float,
    basic: int,
) -> int:
    """A cell of the table, by how it differs from `basic` scoring, which so costs no work."""
    return _put(
        active,
        values,
        n,
        _STAKE + index,
        max(-3.0, min(3.0, stakes[bid, tricks] - since - basic / 10)),
    )


@kernel
def _see_scoring(state: Ints, stakes: Floats, active: Ints, values: Floats, n: int) -> int:
    me, cards = state[TO_MOVE], state[CARDS]
    if state[PHASE] == BIDDING:
        # Making, overshooting and undershooting some bids, each against making the one before.
        earlier = 0
        for index, bid in enumerate((0, 1, 2, 3, 6)):
            if bid <= cards:
                made = stakes[bid, bid]
                n = _put_stake(
                    active,
                    values,
                    n,
                    index,
                    stakes,
                    bid,
                    bid,
                    stakes[earlier, earlier],
                    bid - earlier,
                )
                if bid < cards:
                    n = _put_stake(active, values, n, 5 + index, stakes, bid, bid + 1, made, -9)
                if bid > 0:
                    n = _put_stake(active, values, n, 10 + index, stakes, bid, bid - 1, made, -11)
                earlier = bid
        return n
    bid, taken = state[BIDS + me], state[TAKEN + me]
    if not taken <= bid <= taken + state[TRICKS_LEFT]:
        return _put_stake(active, values, n, 20, stakes, bid, taken + 1, stakes[bid, taken], 1)
    for miss in range(-2, 3):
        if miss and taken <= bid + miss <= taken + state[TRICKS_LEFT]:
            n = _put_stake(
                active, values, n, 17 + miss, stakes, bid, bid + miss, stakes[bid, bid], miss - 10
            )
    return n


@inlined
def see(
    state: Ints, slots: int, stakes: Floats, threats: Floats, active: Ints, values: Floats
) -> int:
    """List the features that are not zero, and count them. `threats` weighs the rivals, by seat."""
    n = _see_cards(state, slots, active, values, 0)
    n = _see_seats(state, threats, active, values, n)
    n = _see_rules(state, active, values, n)
    return _see_scoring(state, stakes, active, values, n)
