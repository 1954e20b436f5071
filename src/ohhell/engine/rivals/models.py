"""The models of a player: each is a way of playing, with a leaning in the bids.

Some follow the network, more or less closely. The others go by simple habits, or by none.
"""

import numpy as np

from ohhell.engine.kernels.bits import size
from ohhell.engine.kernels.compiled import Doubles, Floats, Ints, inlined, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.kernels.state import BIDDING, PHASE
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.forward_pass import Network, Workspace, forward_pass, to_chances
from ohhell.engine.rivals.habits import habit_chances

EXACT, STRONG, CARELESS, THRIFTY, GRABBY, WILD, WAYS = range(7)
TIMID, EVEN, BOLD, LEANINGS = range(4)
MODELS = WAYS * LEANINGS
"""A model's number is its way × LEANINGS + its leaning."""

SHARPNESS = np.array([2.0, 0.7, 0.25], np.float32)
"""On the network's logits, for the ways that follow it."""
LAPSES = np.array([0.003, 0.015, 0.06], np.float32)
"""How often they make any legal move instead."""
TILT = 1.5
"""What a leaning adds to a bid's logit, for each trick bid."""
BOLDNESS = 0.8
"""What a leaning adds to a count of ten cards."""


@inlined
def follows_network(model: int) -> bool:
    return model < THRIFTY * LEANINGS


@kernel
def model_chances(state: Ints, model: int, logits: Floats, moves: Ints, chances: Floats) -> int:
    """Of each legal move, in order, and counts them. It may need the network's logits."""
    way, leaning, count = model // LEANINGS, model % LEANINGS - EVEN, size(legal_moves(state))
    if way == WILD:
        for index in range(count):
            chances[index] = 1 / count
    elif way >= THRIFTY:
        habit_chances(state, way - THRIFTY, BOLDNESS * leaning, chances)
    else:
        tilt = TILT * leaning * (state[PHASE] == BIDDING)
        for index in range(count):
            chances[index] = SHARPNESS[way] * logits[index] + tilt * moves[index]
        to_chances(chances, count, chances)
        for index in range(count):
            chances[index] += LAPSES[way] * (1 / count - chances[index])
    return count


@kernel
def weigh_models(
    network: Network, state: Ints, move: int, aims: Aims, workspace: Workspace, weights: Doubles
) -> float:
    """Multiply each model's weight by its chance of making this move. Gives their sum."""
    legal, total, chance = legal_moves(state), 0.0, 0.0
    if not legal >> move & 1:  # Under `must_beat`, say, some hands could not have played it.
        for model in range(MODELS):
            weights[model] *= 1e-6
            total += weights[model]
        return total
    forward_pass(network, state, aims, workspace)
    for model in range(MODELS):
        if state[PHASE] == BIDDING or model % LEANINGS == 0:
            model_chances(state, model, workspace.logits, workspace.moves, workspace.chances)
            chance = workspace.chances[size(legal & (1 << move) - 1)]
        weights[model] *= chance
        total += weights[model]
    return total
