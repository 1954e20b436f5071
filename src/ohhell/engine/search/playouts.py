"""Each move played out on the same likely deals, with each rival playing as its model does."""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import nth, random_bits
from ohhell.engine.kernels.compiled import Doubles, Ints, kernel
from ohhell.engine.kernels.play import (
    BIDS,
    NOT_FORCED,
    OVER,
    PHASE,
    PLAYERS,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    copy,
    forced_move,
    legal_moves,
)
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace, drawn, favourite, forward_pass
from ohhell.engine.rivals.models import follows_network, model_chances
from ohhell.engine.search.inference import AT_ITS_BEST, Deals
from ohhell.engine.search.unseen import Unseen, fill_hands


class Playouts(NamedTuple):
    """How the round ended, by deal, move tried and seat."""

    weights: Doubles
    bids: Ints
    taken: Ints


@kernel
def play_out(
    network: Network, state: Ints, aims: Aims, models: Ints, luck: int, workspace: Workspace
) -> None:
    """With the same `luck`, a seat draws the same number in the same trick, come what may."""
    while state[PHASE] != OVER:
        move, seat = forced_move(state), state[TO_MOVE]
        if move == NOT_FORCED:
            model, count = models[seat], 0
            if follows_network(model):
                count, _ = forward_pass(network, state, aims, workspace)
            if model == AT_ITS_BEST:
                index = favourite(workspace.logits, count)
            else:
                workspace.rng[0] = luck << 16 | seat << 8 | state[TRICKS_LEFT] << 2 | state[PHASE]
                chances = workspace.chances
                count = model_chances(state, model, workspace.logits, workspace.moves, chances)
                index = drawn(chances, count, workspace.rng)
            move = nth(legal_moves(state), index)
        advance(state, move)


@kernel
def _play_each(
    network: Network,
    now: Ints,
    deals: Deals,
    unseen: Unseen,
    tried: Ints,
    aims: Aims,
    workspace: Workspace,
    state: Ints,
    found: Playouts,
) -> None:
    for deal, cards in enumerate(deals.cards):
        luck = random_bits(unseen.rng)
        for index, move in enumerate(tried):
            copy(now, state)
            fill_hands(cards, unseen.owners, state)
            advance(state, move)
            play_out(network, state, aims, deals.models[deal], luck, workspace)
            for seat in range(found.bids.shape[2]):
                found.bids[deal, index, seat] = state[BIDS + seat]
                found.taken[deal, index, seat] = state[TAKEN + seat]


def play_each(network: Network, unseen: Unseen, deals: Deals, tried: Ints, aims: Aims) -> Playouts:
    now, weights = unseen.now(), deals.weights / deals.weights.sum()
    shape = (len(weights), len(tried), now[PLAYERS])
    found = Playouts(weights, np.empty(shape, np.int64), np.empty(shape, np.int64))
    _play_each(network, now, deals, unseen, tried, aims, Workspace.blank(), now.copy(), found)
    return found
