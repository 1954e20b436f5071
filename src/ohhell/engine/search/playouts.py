"""Each move played out on the same likely deals, with each rival playing as its model does."""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import nth, random_bits
from ohhell.engine.kernels.compiled import Doubles, Ints, Shorts, inlined, kernel
from ohhell.engine.kernels.play import NOT_FORCED, forced_move, legal_moves
from ohhell.engine.kernels.state import (
    BIDS,
    CARDS,
    IN_TRICK,
    OVER,
    PHASE,
    PLAYERS,
    PLAYING,
    TAKEN,
    TO_MOVE,
    TRICKS_LEFT,
    WINNING,
    copy,
)
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace, drawn, favourite, forward_pass
from ohhell.engine.rivals.models import follows_network, model_chances
from ohhell.engine.search.inference import AT_ITS_BEST, Deals
from ohhell.engine.search.unseen import Unseen, fill_hands


class Playouts(NamedTuple):
    """How the round went from here, by deal and move tried."""

    weights: Doubles
    bids: Ints
    """And by seat, as is `taken`."""
    taken: Ints
    cards: Shorts
    """And by trick and seat. What was played before the search began is left blank."""
    leaders: Shorts
    """And by trick, as are `winners`."""
    winners: Shorts


@kernel
def _next_move(
    network: Network, state: Ints, aims: Aims, models: Ints, luck: int, workspace: Workspace
) -> int:
    """With the same `luck`, a seat draws the same number in the same trick, come what may."""
    move, seat = forced_move(state), state[TO_MOVE]
    if move != NOT_FORCED:
        return move
    model, count = models[seat], 0
    if follows_network(model):
        count, _ = forward_pass(network, state, aims, workspace)
    if model == AT_ITS_BEST:
        index = favourite(workspace.logits, count)
    else:
        workspace.rng[0] = luck << 16 | seat << 8 | state[TRICKS_LEFT] << 2 | state[PHASE]
        count = model_chances(state, model, workspace.logits, workspace.moves, workspace.chances)
        index = drawn(workspace.chances, count, workspace.rng)
    return nth(legal_moves(state), index)


@kernel
def play_out(
    network: Network, state: Ints, aims: Aims, models: Ints, luck: int, workspace: Workspace
) -> None:
    while state[PHASE] != OVER:
        advance(state, _next_move(network, state, aims, models, luck, workspace))


@inlined
def _advance_noted(state: Ints, move: int, found: Playouts, deal: int, index: int) -> None:
    seat, trick = state[TO_MOVE], state[CARDS] - state[TRICKS_LEFT]
    is_card, leads = state[PHASE] == PLAYING, state[IN_TRICK] == 0
    advance(state, move)
    if is_card:
        found.cards[deal, index, trick, seat] = move
        found.winners[deal, index, trick] = state[WINNING]
        if leads:
            found.leaders[deal, index, trick] = seat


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
        luck, models = random_bits(unseen.rng), deals.models[deal]
        for index, move in enumerate(tried):
            copy(now, state)
            fill_hands(cards, unseen.owners, state)
            _advance_noted(state, move, found, deal, index)
            while state[PHASE] != OVER:
                reply = _next_move(network, state, aims, models, luck, workspace)
                _advance_noted(state, reply, found, deal, index)
            for seat in range(found.bids.shape[2]):
                found.bids[deal, index, seat] = state[BIDS + seat]
                found.taken[deal, index, seat] = state[TAKEN + seat]


def play_each(network: Network, unseen: Unseen, deals: Deals, tried: Ints, aims: Aims) -> Playouts:
    now, weights = unseen.now(), deals.weights / deals.weights.sum()
    each, seats, tricks = (len(weights), len(tried)), now[PLAYERS], now[CARDS]
    found = Playouts(
        weights,
        bids=np.empty((*each, seats), np.int64),
        taken=np.empty((*each, seats), np.int64),
        cards=np.zeros((*each, tricks, seats), np.int16),
        leaders=np.zeros((*each, tricks), np.int16),
        winners=np.zeros((*each, tricks), np.int16),
    )
    _play_each(network, now, deals, unseen, tried, aims, Workspace.blank(), now.copy(), found)
    return found
