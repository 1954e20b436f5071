"""What each seat scores on average in a kind of round, when the network plays them all."""

import numpy as np

from ohhell.core.play.tabletop import Tabletop
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, kernel
from ohhell.engine.kernels.play import BIDS, MOST_SEATS, TAKEN, copy, deal
from ohhell.engine.kernels.translate import opening, stakes_of
from ohhell.engine.network.forward_pass import Workspace
from ohhell.engine.network.rounded import Rounded
from ohhell.engine.search.playouts import play_out


@kernel
def _play_deals(
    network: Rounded,
    start: Ints,
    stakes: Floats,
    threats: Floats,
    workspace: Workspace,
    rng: Ints,
    states: Ints,
) -> None:
    for state in states:
        copy(start, state)
        deal(state, rng)
        play_out(network, state, stakes, threats, workspace)


def par(network: Rounded, round_: Tabletop, deals: int, seed: int) -> Doubles:
    """By seat, over fresh deals with this round's rules, dealer and trump."""
    start, points = opening(round_), round_.rules.scoring.table(round_.cards)
    states, alike = np.zeros((deals, len(start)), np.int64), np.ones(MOST_SEATS, np.float32)
    rng = np.array([seed])
    _play_deals(network, start, stakes_of(points), alike, Workspace.blank(), rng, states)
    seats = np.arange(round_.players)
    mean: Doubles = np.array(points)[states[:, BIDS + seats], states[:, TAKEN + seats]].mean(0)
    return mean
