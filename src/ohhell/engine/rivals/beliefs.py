"""How likely each model is for each seat, before this round's bids and plays are weighed."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ohhell.core.play.tabletop import Tabletop
from ohhell.engine.kernels.compiled import Doubles, Ints, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import TO_MOVE
from ohhell.engine.kernels.translate import history, opening
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.clues import advance
from ohhell.engine.network.forward_pass import Network, Workspace
from ohhell.engine.rivals.models import LEANINGS, MODELS, THRIFTY, weigh_models

# People tend to play with their like, so what one seat shows says something of the others.
_COMPANIES = np.array([0.5, 0.35, 0.15])
"""The chance that the rivals are strong, simple, or a mixture."""
_WAYS = np.array(
    [
        [0.25, 0.68, 0.07, 0.00, 0.00, 0.00],
        [0.00, 0.00, 0.06, 0.50, 0.43, 0.01],
        [0.10, 0.15, 0.40, 0.15, 0.15, 0.05],
    ]
)
"""By company, the chance of each way of playing."""
_LEANINGS = np.array([[0.02, 0.96, 0.02]] * 2 + [[0.2, 0.6, 0.2]] + [[0.27, 0.46, 0.27]] * 3)
"""By way of playing."""
FADING = 0.93
"""A round counts for this much of the one after it, since people learn, and tire."""
CREDENCE = 0.7
"""What the last round counts for. Nobody is quite like any model."""


class Beliefs(NamedTuple):
    companies: Doubles
    models: Doubles
    """By company, seat and model."""

    @classmethod
    def after(cls, rounds: Sequence[Doubles], players: int, me: int) -> "Beliefs":
        """From the `evidence` of the earlier rounds, oldest first."""
        logs = np.zeros((players, MODELS))
        for each in rounds:
            logs = FADING * logs + CREDENCE * each
        logs[me] = 0
        prior = (_WAYS[..., None] * _LEANINGS).reshape(-1, 1, MODELS)
        joint = prior * np.exp(np.maximum(logs - logs.max(1, keepdims=True), -30))
        companies = _COMPANIES * joint.sum(2).prod(1)
        return cls(companies / companies.sum(), joint / joint.sum(2, keepdims=True))

    @property
    def simple(self) -> Doubles:
        """By seat, the chance that it does not play as the network would."""
        chances: Doubles = self.companies @ self.models[..., THRIFTY * LEANINGS :].sum(2)
        return chances


@kernel
def _weigh_round(
    network: Network, state: Ints, moves: Ints, aims: Aims, workspace: Workspace, weights: Doubles
) -> None:
    for move in moves:
        if legal_moves(state) != 1 << move:
            weigh_models(network, state, move, aims, workspace, weights[state[TO_MOVE]])
        advance(state, move)


def evidence(network: Network, round_: Tabletop) -> Doubles:
    """By seat and model, the log of the chance of all its moves in a round that is over."""
    weights = np.ones((round_.players, MODELS))
    if not round_.on_forehead:
        seats = range(round_.players)
        hands = [[card for by, card in round_.plays if by == seat] for seat in seats]
        aims = Aims.of(round_.points_table)
        state, moves = opening(round_, hands), history(round_)
        _weigh_round(network, state, moves, aims, Workspace.blank(), weights)
    return np.log(weights + 1e-300)
