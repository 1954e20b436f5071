"""How a kind of round goes, and what each seat scores, when the network plays them all."""

from typing import NamedTuple

import numpy as np

from ohhell.core.play.tabletop import Tabletop
from ohhell.engine.kernels.compiled import Doubles, Ints, kernel
from ohhell.engine.kernels.play import deal
from ohhell.engine.kernels.state import BIDS, HANDS, MOST_SEATS, SPARES, TAKEN, copy
from ohhell.engine.kernels.translate import opening
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import Network, Workspace
from ohhell.engine.search.inference import AT_ITS_BEST
from ohhell.engine.search.playouts import play_out


class PlayedDeals(NamedTuple):
    """By deal and seat."""

    hands: Ints
    spares: Ints
    """With `hands`, a pile."""
    bids: Ints
    taken: Ints


@kernel
def _play_deals(
    network: Network,
    start: Ints,
    aims: Aims,
    models: Ints,
    workspace: Workspace,
    rng: Ints,
    state: Ints,
    found: PlayedDeals,
) -> None:
    for at in range(len(found.hands)):
        copy(start, state)
        deal(state, rng)
        for seat in range(found.hands.shape[1]):
            found.hands[at, seat] = state[HANDS + seat]
            found.spares[at, seat] = state[HANDS + seat + SPARES]
        play_out(network, state, aims, models, 0, workspace)
        for seat in range(found.hands.shape[1]):
            found.bids[at, seat], found.taken[at, seat] = state[BIDS + seat], state[TAKEN + seat]


def play_deals(network: Network, round_: Tabletop, deals: int, seed: int) -> PlayedDeals:
    """Fresh deals, with this round's rules, dealer and trump."""
    start, aims = opening(round_), Aims.of(round_.points_table)
    found = PlayedDeals(*np.zeros((4, deals, round_.players), np.int64))
    models, rng = np.full(MOST_SEATS, AT_ITS_BEST, np.int64), np.array([seed], np.int64)
    _play_deals(network, start, aims, models, Workspace.blank(), rng, start.copy(), found)
    return found


def par(network: Network, round_: Tabletop, deals: int, seed: int) -> Doubles:
    """The mean points of each seat."""
    *_, bids, taken = play_deals(network, round_, deals, seed)
    mean: Doubles = np.array(round_.points_table)[bids, taken].mean(0)
    return mean
