"""What the network is shown of a round: only what the seat to move may know."""

import numpy as np

from ohhell.engine.kernels.bits import lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.play import (
    BEATING,
    BIDDING,
    BIDS,
    BREAK_TRUMP,
    CARDS,
    FIRST_LEADER,
    HANDS,
    HOOKED,
    IN_TRICK,
    LED,
    MOST_SEATS,
    MUST_BEAT,
    MUST_TRUMP,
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
    UNNAMED,
    VOIDS,
    WINNING,
    seat_after,
)
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import clue_to
from ohhell.engine.network.layout import MANNERS, NEEDS
from ohhell.engine.network.viewpoint import (
    clipped,
    live_cards,
    need_of,
    seats_behind,
    side_of,
    slot_of,
)

MOST_ACTIVE = 192


@inlined
def _put(active: Indices, values: Floats, count: int, feature: int, value: float = 1.0) -> int:
    """Add a feature, unless its value is as good as zero."""
    active[np.uint64(count)], values[np.uint64(count)] = feature, value
    return count + (abs(value) > 1e-3)


@kernel
def _see_cards(state: Ints, slots: int, active: Indices, values: Floats, n: int) -> int:
    me, playing = state[TO_MOVE], state[PHASE] == PLAYING
    for suit in range(4):
        slot, whole = slot_of(slots, suit), suit_mask(suit)
        live, mine = live_cards(state) & whole, state[HANDS + me] & whole
        led = state[IN_TRICK] > 0 and state[LED] == whole
        n = _put(active, values, n, layout.LENGTH + 8 * slot + min(size(mine), 7))
        n = _put(active, values, n, layout.OUTSTANDING + 14 * slot + size(live & ~mine))
        if led or suit == state[TRUMP]:
            n = _put(active, values, n, layout.ROLE + 4 * slot + 2 * led + (suit == state[TRUMP]))
        while mine:
            card = lowest(mine)
            mine &= mine - 1
            higher = size(live & -(2 << card))
            n = _put(active, values, n, layout.FROM_TOP + 13 * slot + higher)
            n = _put(
                active,
                values,
                n,
                layout.FROM_BOTTOM + 52 * playing + 13 * slot + size(live) - 1 - higher,
            )
            if state[IN_TRICK] > 0 and state[BEATING] >> card & 1:
                n = _put(active, values, n, layout.TAKES_OVER + 13 * slot + higher)
        behind = 0
        for step in range(1, state[PLAYERS]):
            voids = state[VOIDS + seat_after(state, me, step)]
            if voids & whole:
                n = _put(active, values, n, layout.VOID + 4 * step + slot)
                if step <= seats_behind(state):
                    behind = max(behind, 2 if suit_mask(state[TRUMP]) & ~voids else 1)
        if behind:
            n = _put(active, values, n, layout.VOID_BEHIND + 2 * slot + behind - 1)
    return n


@kernel
def _see_seats(state: Ints, threats: Floats, active: Indices, values: Floats, n: int) -> int:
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
                active,
                values,
                n,
                layout.THREAT + place - 1,
                threats[seat] / rivalry - 1 / (players - 1),
            )
        if state[BIDS + seat] == NO_BID or (bidding and state[SEALED]):
            unheard += 1
            continue
        n = _put(active, values, n, layout.BID + 9 * place + min(state[BIDS + seat], 8))
        need = need_of(state, seat)
        if not bidding:
            n = _put(active, values, n, layout.NEED + NEEDS * place + need)
        wanted += max(0, state[BIDS + seat] - state[TAKEN + seat])
        top_bid = max(top_bid, state[BIDS + seat])
        keen += 0 < step <= seats_behind(state) and need > 2
        loath += 0 < step <= seats_behind(state) and need == 2

    if bidding:
        expected = wanted + unheard * state[CARDS] / players - state[CARDS]
        n = _put(
            active, values, n, layout.BALANCE + 13 + clipped(int(2 * expected + 100.5) - 94, 0, 12)
        )
        n = _put(active, values, n, layout.PLACE + MOST_SEATS + unheard - 1)
        n = _put(active, values, n, layout.CLAIMED + clipped(state[CARDS] - wanted + 1, 0, 26))
        if state[TRUMP] == UNNAMED or state[FIRST_LEADER] == NOBODY:
            n = _put(active, values, n, layout.TOP_BID + min(top_bid, 13))
    else:
        need = state[BIDS + me] - state[TAKEN + me]
        n = _put(
            active, values, n, layout.BALANCE + clipped(wanted - state[TRICKS_LEFT] + 6, 0, 12)
        )
        n = _put(active, values, n, layout.PLACE + seats_behind(state))
        n = _put(active, values, n, layout.OWN_NEED + clipped(need + 2, 0, 15))
        n = _put(active, values, n, layout.SLACK + clipped(state[TRICKS_LEFT] - need + 1, 0, 9))
        n = _put(active, values, n, layout.KEEN_BEHIND + min(keen, 3))
        n = _put(active, values, n, layout.LOATH_BEHIND + min(loath, 3))
    if state[IN_TRICK]:
        n = _put(active, values, n, layout.WINNER_NEED + need_of(state, state[WINNING]))
        n = _put(active, values, n, layout.WINNER + (me - state[WINNING] + players) % players)
    return n


@kernel
def _see_rules(state: Ints, active: Indices, values: Floats, n: int) -> int:
    me, players = state[TO_MOVE], state[PLAYERS]
    n = _put(active, values, n, layout.TABLE + 9 * state[PHASE] + players - 2)
    n = _put(active, values, n, layout.DEALT + state[CARDS] - 1)
    if state[PHASE] == PLAYING:
        n = _put(active, values, n, layout.LEFT + state[TRICKS_LEFT] - 1)
    elif state[FIRST_LEADER] == NOBODY:
        n = _put(active, values, n, layout.LEAD + MOST_SEATS)
    else:
        n = _put(active, values, n, layout.LEAD + (me - state[FIRST_LEADER] + players) % players)
    held_by_others = (players - 1) * state[TRICKS_LEFT] - state[IN_TRICK]
    unseen = size(live_cards(state)) - state[TRICKS_LEFT]
    n = _put(active, values, n, layout.DENSITY + 8 * held_by_others // max(unseen, 1))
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
        n = _put(active, values, n, layout.OPTION + option, options[option] * 1.0)
    return n


@inlined
def _put_stake(
    active: Indices,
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
        layout.STAKE + index,
        max(-3.0, min(3.0, stakes[bid, tricks] - since - basic / 10)),
    )


@kernel
def _see_scoring(state: Ints, stakes: Floats, active: Indices, values: Floats, n: int) -> int:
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


@kernel
def _see_clues(state: Ints, slots: int, active: Indices, values: Floats, n: int) -> int:
    """Of trumps, and of the suits that the mover holds."""
    me = state[TO_MOVE]
    for suit in range(4):
        whole, is_trump = suit_mask(suit), suit == state[TRUMP]
        if not (is_trump or state[HANDS + me] & whole):
            continue
        unseen = live_cards(state) & whole & ~state[HANDS + me]
        for step in range(1, state[PLAYERS]):
            seat, side = seat_after(state, me, step), side_of(state, step)
            played, card, manner = clue_to(state, seat, suit)
            may_hold = state[VOIDS + seat] & whole == 0
            if is_trump:
                need = clipped(state[BIDS + seat] - state[TAKEN + seat] + 1, 0, 4)
                spent = layout.TRUMPS_SPENT + 5 * (4 * side + min(played, 3)) + need
                n = _put(active, values, n, spent, may_hold * 1.0)
            third = 3 * size(unseen & (1 << card) - 1) // (size(unseen) + 1)
            clue = 3 * (MANNERS * (4 * side + slot_of(slots, suit)) + manner) + third
            n = _put(active, values, n, layout.CLUE + clue, (may_hold & (played > 0)) * 1.0)
    return n


@inlined
def see(state: Ints, slots: int, aims: Aims, active: Indices, values: Floats) -> int:
    """List the features that are not zero, and count them."""
    me = state[TO_MOVE]
    n = _see_cards(state, slots, active, values, 0)
    n = _see_seats(state, aims.threats, active, values, n)
    n = _see_rules(state, active, values, n)
    if state[PHASE] == PLAYING:
        n = _see_clues(state, slots, active, values, n)
    n = _put(active, values, n, layout.SPITE, 1 - aims.spite[me])
    for step in range(1, state[PLAYERS]):
        simple = aims.simple[seat_after(state, me, step)]
        n = _put(active, values, n, layout.SIMPLE + side_of(state, step), simple)
    return _see_scoring(state, aims.stakes, active, values, n)
