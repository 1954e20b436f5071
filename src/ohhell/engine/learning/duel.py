"""One network against a table of another, on duplicate deals: a paired test in seconds."""

import numpy as np

from ohhell.engine.kernels.compiled import Doubles, Ints, kernel
from ohhell.engine.kernels.play import NOT_FORCED, deal, forced_move
from ohhell.engine.kernels.state import BIDS, OVER, PHASE, PLAYERS, STATE_SIZE, TAKEN, TO_MOVE, copy
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace, favourite, forward_pass


@kernel
def _play_deals(
    challenger: Network,
    holder: Network,
    start: Ints,
    aims: Aims,
    workspace: Workspace,
    rng: Ints,
    dealt: Ints,
    ends: Ints,
) -> None:
    for states in ends:
        copy(start, dealt)
        deal(dealt, rng)
        for seat, state in enumerate(states):
            copy(dealt, state)
            while state[PHASE] != OVER:
                move = forced_move(state)
                if move == NOT_FORCED:
                    network = challenger if state[TO_MOVE] == seat else holder
                    count, _ = forward_pass(network, state, aims, workspace)
                    move = workspace.moves[favourite(workspace.logits, count)]
                advance(state, move)


def duel(
    challenger: Network, holder: Network, start: Ints, points: Doubles, deals: int, seed: int
) -> Doubles:
    """By deal, the challenger's points less the others' average, over all the seats."""
    players = start[PLAYERS]
    ends, seats = np.zeros((deals, players, STATE_SIZE), np.int64), np.arange(players)
    aims, rng = Aims.of(points.tolist()), np.array([seed])
    _play_deals(challenger, holder, start, aims, Workspace.blank(), rng, start.copy(), ends)
    scores = points[ends[..., BIDS + seats], ends[..., TAKEN + seats]]
    own = scores[:, seats, seats]
    margins: Doubles = (own - (scores.sum(-1) - own) / (players - 1)).mean(1)
    return margins
