"""Search: play each move out with the network, on the same likely deals of the unseen cards."""

from typing import NamedTuple

import numpy as np

from ohhell.core.play.position import Position
from ohhell.engine.kernels.bits import lowest
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, kernel
from ohhell.engine.kernels.play import (
    BIDS,
    MOST_SEATS,
    OVER,
    PHASE,
    TAKEN,
    copy,
    legal_moves,
    make_move,
)
from ohhell.engine.kernels.translate import stakes_of
from ohhell.engine.network.forward_pass import Workspace, favourite
from ohhell.engine.network.rounded import Rounded, rounded_pass
from ohhell.engine.search.inference import likely_deals
from ohhell.engine.search.unseen import Unseen, fill_hands

MOST_DEALS = 1500
PASSES_TO_EXPLAIN, PASSES_TO_PLAY = 2.5, 0.7
"""About what one deal costs, for each move made so far and for each still to be made."""


class Playouts(NamedTuple):
    """How the round ended, by deal, move tried and seat."""

    weights: Doubles
    bids: Ints
    taken: Ints


@kernel
def play_out(
    network: Rounded, state: Ints, stakes: Floats, threats: Floats, workspace: Workspace
) -> None:
    while state[PHASE] != OVER:
        legal = legal_moves(state)
        move = lowest(legal)
        if legal & (legal - 1):
            count = rounded_pass(network, state, stakes, threats, workspace)
            move = workspace.moves[favourite(workspace, count)]
        make_move(state, move)


@kernel
def _play_each(
    network: Rounded,
    now: Ints,
    deals: Ints,
    owners: Ints,
    tried: Ints,
    stakes: Floats,
    threats: Floats,
    workspace: Workspace,
    state: Ints,
    found: Playouts,
) -> None:
    for deal, cards in enumerate(deals):
        for index, move in enumerate(tried):
            copy(now, state)
            fill_hands(cards, owners, state)
            make_move(state, move)
            play_out(network, state, stakes, threats, workspace)
            for seat in range(found.bids.shape[2]):
                found.bids[deal, index, seat] = state[BIDS + seat]
                found.taken[deal, index, seat] = state[TAKEN + seat]


def search(
    network: Rounded, position: Position, unseen: Unseen, tried: Ints, budget: int
) -> Playouts:
    """`budget` is about how many passes through the network to make."""
    made = len(unseen.moves)
    to_make = position.players * position.cards - made + position.players / 2
    cost = PASSES_TO_EXPLAIN * made + PASSES_TO_PLAY * max(to_make, 1) * len(tried)
    wanted, stakes = min(int(budget / cost) + 1, MOST_DEALS), stakes_of(position.points)
    deals = likely_deals(network, unseen, position.seat, stakes, wanted)

    shape = (len(deals.weights), len(tried), position.players)
    weights = deals.weights / deals.weights.sum()
    found = Playouts(weights, np.empty(shape, np.int64), np.empty(shape, np.int64))
    now, alike, workspace = unseen.now(), np.ones(MOST_SEATS, np.float32), Workspace.blank()
    _play_each(
        network, now, deals.cards, unseen.owners, tried, stakes, alike, workspace, now.copy(), found
    )
    return found
