"""One seat's bids, each tried on the same deals, while the network makes every other move."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from ohhell.core.cards import Card
from ohhell.core.copying import changed
from ohhell.core.play.tabletop import Tabletop
from ohhell.engine.kernels.bits import below
from ohhell.engine.kernels.compiled import Ints, inlined, kernel
from ohhell.engine.kernels.play import deal, legal_moves
from ohhell.engine.kernels.state import (
    CARDS,
    HANDS,
    LIVE,
    MOST_SEATS,
    PLAYERS,
    SPARES,
    TAKEN,
    TO_MOVE,
    add_to,
    copy,
    take_from,
)
from ohhell.engine.kernels.translate import CODE, opening
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace, favourite, forward_pass
from ohhell.engine.search.inference import AT_ITS_BEST
from ohhell.engine.search.playouts import play_out

FORBIDDEN, UNTRIED = -1, -2
"""In place of a number of tricks."""
NO_CARD = -1


class BidTrials(NamedTuple):
    start: Ints
    seat: int
    holdings: Ints
    """Each row is a turned card or NO_CARD, and a hand. A deal takes one at random."""
    aims: Aims
    rng: Ints

    @classmethod
    def of(
        cls,
        round_: Tabletop,
        seat: int,
        holdings: Iterable[tuple[Iterable[Card], Card | None]],
        seed: int,
    ) -> "BidTrials":
        rows = [
            [CODE[turned] if turned else NO_CARD, *(CODE[card] for card in hand)]
            for hand, turned in holdings
        ]
        start, aims = opening(changed(round_, turned=None)), Aims.of(round_.points_table)
        return cls(start, seat, np.array(rows, np.int64), aims, np.array([seed], np.int64))


@inlined
def _deal_the_rest(trials: BidTrials, state: Ints) -> None:
    holding = trials.holdings[below(trials.rng, len(trials.holdings))]
    copy(trials.start, state)
    for card in holding:
        if card != NO_CARD:
            take_from(state, LIVE, card)
    # As for a table of one fewer, with the hand out of the deck: there may be no cards to spare.
    state[PLAYERS] -= 1
    deal(state, trials.rng)
    own, last = HANDS + trials.seat, HANDS + state[PLAYERS]
    state[PLAYERS] += 1
    state[last], state[last + SPARES] = state[own], state[own + SPARES]
    state[own] = state[own + SPARES] = 0
    for card in holding[1:]:
        add_to(state, own, card)
        add_to(state, LIVE, card)


@kernel
def _try_bids(
    network: Network,
    trials: BidTrials,
    bids: int,
    models: Ints,
    workspace: Workspace,
    states: Ints,
    taken: Ints,
) -> None:
    my_turn, state = states[0], states[1]
    for at in range(len(taken)):
        _deal_the_rest(trials, my_turn)
        while my_turn[TO_MOVE] != trials.seat:
            count, _ = forward_pass(network, my_turn, trials.aims, workspace)
            advance(my_turn, workspace.moves[favourite(workspace.logits, count)])
        legal = legal_moves(my_turn)
        tried = legal if bids & ~legal else bids
        for bid in range(taken.shape[1]):
            taken[at, bid] = UNTRIED if legal >> bid & 1 else FORBIDDEN
            if tried >> bid & 1:
                copy(my_turn, state)
                advance(state, bid)
                play_out(network, state, trials.aims, models, 0, workspace)
                taken[at, bid] = state[TAKEN + trials.seat]


def try_bids(network: Network, trials: BidTrials, bids: Iterable[int], deals: int) -> Ints:
    """The tricks taken, by deal and bid. Where the hook forbids one, all the rest are tried."""
    taken = np.zeros((deals, trials.start[CARDS] + 1), np.int64)
    models, states = np.full(MOST_SEATS, AT_ITS_BEST, np.int64), np.array([trials.start] * 2)
    mask = sum(1 << bid for bid in bids)
    _try_bids(network, trials, mask, models, Workspace.blank(), states, taken)
    return taken
