"""What the network is shown of a round: only what the seat to move may know."""

from ohhell.engine.kernels.bits import SUITED, lowest, size, suit_mask
from ohhell.engine.kernels.compiled import Floats, Indices, Ints, inlined, kernel
from ohhell.engine.kernels.piles import JOKERS
from ohhell.engine.kernels.state import (
    BEATING,
    BIDDING,
    BIDS,
    BLIND,
    CARDS,
    DECK,
    DECKS,
    EVERY_CARD,
    FIRST_LEADER,
    HANDS,
    HOOKED,
    IN_TRICK,
    LED,
    LIVE,
    MUST_BEAT,
    MUST_TRUMP,
    NO_BID,
    NO_TRUMP,
    NOBODY,
    PHASE,
    PLAYERS,
    PLAYING,
    SEALED,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    TRUMP,
    UNBROKEN,
    UNNAMED,
    VOIDS,
    WINNING,
    count_of,
    seat_after,
)
from ohhell.engine.network import layout
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import clue_to
from ohhell.engine.network.layout import MANNERS, NEEDS, PLACES
from ohhell.engine.network.odd_cards import see_jokers, see_twins
from ohhell.engine.network.sparse import put
from ohhell.engine.network.viewpoint import (
    bids_to_come,
    clipped,
    need_of,
    others_cards,
    own_cards,
    seats_behind,
    side_of,
    slot_of,
)

MOST_ACTIVE = 384


@inlined
def _near(steps: int) -> int:
    return min(steps, PLACES - 1)


@inlined
def _threat(aims: Aims, seat: int) -> float:
    return aims.threats[seat] * max(0.1, 1 + aims.prizes[seat])  # type: ignore[no-any-return]


@kernel
def _see_cards(state: Ints, slots: int, active: Indices, values: Floats, n: int) -> int:
    me, playing = state[TO_MOVE], state[PHASE] == PLAYING
    (hand, spares), others = own_cards(state), others_cards(state)
    for suit in range(4):
        slot, whole = slot_of(slots, suit), suit_mask(suit)
        live, mine = state[LIVE] & whole, hand & whole
        led = state[IN_TRICK] > 0 and state[LED] == whole
        n = put(
            active, values, n, layout.LENGTH + 8 * slot + min(size(mine) + size(spares & whole), 7)
        )
        n = put(active, values, n, layout.OUTSTANDING + 14 * slot + size(others & whole))
        if led or suit == state[TRUMP]:
            n = put(active, values, n, layout.ROLE + 4 * slot + 2 * led + (suit == state[TRUMP]))
        while mine:
            card = lowest(mine)
            mine &= mine - 1
            higher = size(live & -(2 << card))
            n = put(active, values, n, layout.FROM_TOP + 13 * slot + higher)
            n = put(
                active,
                values,
                n,
                layout.FROM_BOTTOM + 52 * playing + 13 * slot + size(live) - 1 - higher,
            )
            if state[IN_TRICK] > 0 and state[BEATING] >> card & 1:
                n = put(active, values, n, layout.TAKES_OVER + 13 * slot + higher)
        behind = 0
        for step in range(1, state[PLAYERS]):
            voids = state[VOIDS + seat_after(state, me, step)]
            if voids & whole:
                n = put(active, values, n, layout.VOID + 4 * _near(step) + slot)
                if step <= seats_behind(state):
                    behind = max(behind, 2 if suit_mask(state[TRUMP]) & ~voids else 1)
        if behind:
            n = put(active, values, n, layout.VOID_BEHIND + 2 * slot + behind - 1)
    return n


@kernel
def _see_seats(state: Ints, aims: Aims, active: Indices, values: Floats, n: int) -> int:
    me, players, bidding = state[TO_MOVE], state[PLAYERS], bids_to_come(state)
    rivalry = 0.0
    for seat in range(players):
        rivalry += _threat(aims, seat) * (seat != me)
    wanted = keen = loath = unheard = top_bid = 0
    for step in range(players):
        seat = seat_after(state, me, step)
        # The right-hand neighbour has a place of its own, whatever the size of the table.
        place = PLACES if step == players - 1 else min(step, PLACES - 2)
        if step:
            n = put(
                active,
                values,
                n,
                layout.THREAT + place - 1,
                _threat(aims, seat) / rivalry - 1 / (players - 1),
            )
        if state[BIDS + seat] == NO_BID or (bidding and state[SEALED]):
            unheard += 1
            continue
        n = put(active, values, n, layout.BID + 9 * place + min(state[BIDS + seat], 8))
        need = need_of(state, seat)
        if not bidding:
            n = put(active, values, n, layout.NEED + NEEDS * place + need)
        wanted += max(0, state[BIDS + seat] - state[TAKEN + seat])
        top_bid = max(top_bid, state[BIDS + seat])
        keen += 0 < step <= seats_behind(state) and need > 2
        loath += 0 < step <= seats_behind(state) and need == 2

    if bidding:
        expected = wanted + unheard * state[CARDS] / players - state[CARDS]
        n = put(
            active, values, n, layout.BALANCE + 13 + clipped(int(2 * expected + 100.5) - 94, 0, 12)
        )
        n = put(active, values, n, layout.PLACE + PLACES + _near(unheard - 1))
        n = put(active, values, n, layout.CLAIMED + clipped(state[CARDS] - wanted + 1, 0, 26))
        if state[TRUMP] == UNNAMED or state[FIRST_LEADER] == NOBODY:
            n = put(active, values, n, layout.TOP_BID + min(top_bid, 13))
    else:
        need = state[BIDS + me] - state[TAKEN + me]
        n = put(active, values, n, layout.BALANCE + clipped(wanted - state[TRICKS_LEFT] + 6, 0, 12))
        n = put(active, values, n, layout.PLACE + _near(seats_behind(state)))
        n = put(active, values, n, layout.OWN_NEED + clipped(need + 2, 0, 15))
        n = put(active, values, n, layout.SLACK + clipped(state[TRICKS_LEFT] - need + 1, 0, 9))
        n = put(active, values, n, layout.KEEN_BEHIND + min(keen, 3))
        n = put(active, values, n, layout.LOATH_BEHIND + min(loath, 3))
    if state[IN_TRICK]:
        n = put(active, values, n, layout.WINNER_NEED + need_of(state, state[WINNING]))
        n = put(active, values, n, layout.WINNER + _near((me - state[WINNING] + players) % players))
    return n


@kernel
def _see_rules(state: Ints, active: Indices, values: Floats, n: int) -> int:
    me, players = state[TO_MOVE], state[PLAYERS]
    n = put(active, values, n, layout.TABLE + 9 * state[PHASE] + min(players, PLACES) - 2)
    n = put(
        active, values, n, layout.BIG_TABLE + (not bids_to_come(state)), max(0.0, players - PLACES)
    )
    n = put(active, values, n, layout.BLIND + state[PHASE], 1.0 * state[BLIND])
    n = put(active, values, n, layout.DEALT + state[CARDS] - 1)
    if state[PHASE] == PLAYING:
        n = put(active, values, n, layout.LEFT + state[TRICKS_LEFT] - 1)
    elif state[FIRST_LEADER] == NOBODY:
        n = put(active, values, n, layout.LEAD + PLACES)
    else:
        n = put(
            active, values, n, layout.LEAD + _near((me - state[FIRST_LEADER] + players) % players)
        )
    held_by_others = (players - 1) * state[TRICKS_LEFT] - state[IN_TRICK]
    unseen = count_of(state, LIVE, SUITED | JOKERS) - state[TRICKS_LEFT]
    n = put(active, values, n, layout.DENSITY + 8 * held_by_others // max(unseen, 1))
    options = (
        state[TRUMP] == NO_TRUMP,
        state[TRUMP] == UNNAMED,
        state[SEALED] != 0,
        state[HOOKED] == 0 and state[PHASE] == BIDDING,
        state[MUST_TRUMP] != 0,
        state[MUST_BEAT] != 0,
        state[UNBROKEN] != 0,
        state[BEATING] == EVERY_CARD,
        state[BEATING] != EVERY_CARD and state[HANDS + me] & state[LED] == 0,
    )
    for option in range(len(options)):
        n = put(active, values, n, layout.OPTION + option, options[option] * 1.0)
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
    return put(
        active,
        values,
        n,
        layout.STAKE + index,
        max(-3.0, min(3.0, stakes[bid, tricks] - since - basic / 10)),
    )


@kernel
def _see_scoring(state: Ints, stakes: Floats, active: Indices, values: Floats, n: int) -> int:
    me, cards = state[TO_MOVE], state[CARDS]
    if bids_to_come(state):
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
        unseen = others_cards(state) & whole
        for step in range(1, state[PLAYERS]):
            seat, side = seat_after(state, me, step), side_of(state, step)
            played, card, manner = clue_to(state, seat, suit)
            may_hold = state[VOIDS + seat] & whole == 0
            if is_trump:
                need = clipped(state[BIDS + seat] - state[TAKEN + seat] + 1, 0, 4)
                spent = layout.TRUMPS_SPENT + 5 * (4 * side + min(played, 3)) + need
                n = put(active, values, n, spent, may_hold * 1.0)
            third = 3 * size(unseen & (1 << card) - 1) // (size(unseen) + 1)
            clue = 3 * (MANNERS * (4 * side + slot_of(slots, suit)) + manner) + third
            n = put(active, values, n, layout.CLUE + clue, (may_hold & (played > 0)) * 1.0)
    return n


@inlined
def _see_prizes(state: Ints, aims: Aims, active: Indices, values: Floats, n: int) -> int:
    """One who has more at stake minds the rivals' scores less, and is minded more by them."""
    me, theirs = state[TO_MOVE], 0.0
    for step in range(1, state[PLAYERS]):
        theirs += aims.prizes[seat_after(state, me, step)] / (state[PLAYERS] - 1)
    spite = aims.spite[me] * max(0.1, 1 + theirs) / max(0.1, 1 + aims.prizes[me])
    n = put(active, values, n, layout.SPITE, 1 - min(spite, 2.0))
    n = put(active, values, n, layout.PRIZE, max(-1.0, min(aims.prizes[me], 3.0)))
    return put(active, values, n, layout.PRIZE + 1, max(-1.0, min(theirs, 3.0)))


@inlined
def see(state: Ints, slots: int, aims: Aims, active: Indices, values: Floats) -> int:
    """List the features that are not zero, and count them."""
    me = state[TO_MOVE]
    n = _see_cards(state, slots, active, values, 0)
    n = _see_seats(state, aims, active, values, n)
    n = _see_rules(state, active, values, n)
    if state[PHASE] == PLAYING:
        n = _see_clues(state, slots, active, values, n)
    if state[DECKS] > 1:
        n = see_twins(state, slots, active, values, n)
    if state[DECK] & JOKERS:
        n = see_jokers(state, active, values, n)
    n = _see_prizes(state, aims, active, values, n)
    for step in range(1, state[PLAYERS]):
        simple = aims.simple[seat_after(state, me, step)]
        n = put(active, values, n, layout.SIMPLE + side_of(state, step), simple)
    return _see_scoring(state, aims.stakes, active, values, n)
