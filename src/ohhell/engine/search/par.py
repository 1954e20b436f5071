"""What each seat scores on average in a kind of round, when the network plays them all."""

import numpy as np

from ohhell.core.play.tabletop import Tabletop
from ohhell.engine.kernels.compiled import Doubles, Ints, kernel
from ohhell.engine.kernels.play import BIDS, MOST_SEATS, TAKEN, copy, deal
from ohhell.engine.kernels.translate import opening
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import Network, Workspace
from ohhell.engine.search.inference import AT_ITS_BEST
from ohhell.engine.search.playouts import play_out


@kernel
def _play_deals(
    network: Network,
    start: Ints,
    aims: Aims,
    models: Ints,
    workspace: Workspace,
    rng: Ints,
    states: Ints,
) -> None:
    for state in states:
        copy(start, state)
        deal(state, rng)
        play_out(network, state, aims, models, 0, workspace)


def par(network: Network, round_: Tabletop, deals: int, seed: int) -> Doubles:
    """By seat, over fresh deals with this round's rules, dealer and trump."""
    start, points = opening(round_), round_.rules.scoring.table(round_.cards)
    states, rng = np.zeros((deals, len(start)), np.int64), np.array([seed], np.int64)
    models = np.full(MOST_SEATS, AT_ITS_BEST, np.int64)
    _play_deals(network, start, Aims.of(points), models, Workspace.blank(), rng, states)
    seats = np.arange(round_.players)
    mean: Doubles = np.array(points)[states[:, BIDS + seats], states[:, TAKEN + seats]].mean(0)
    return mean
