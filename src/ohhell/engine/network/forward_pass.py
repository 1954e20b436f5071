"""The network's forward pass, for one position at a time.

Most inputs and most hidden units are zero, so each layer adds up only the rows that count, and only
the outputs of legal moves are worked out.
"""

from collections.abc import Mapping
from math import exp
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

from ohhell.engine.kernels.bits import lowest
from ohhell.engine.kernels.compiled import Floats, Ints, Shorts, inlined, kernel
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.network.features import MOST_ACTIVE, MOST_BIDS, output_for, see, suit_slots

FIRST, SECOND, THIRD = 320, 160, 128
"""The widths of the hidden layers."""

SHIPPED = Path(__file__).with_name("weights.npz")
Number = TypeVar("Number", np.float32, np.int16)


def aligned(values: NDArray[Number]) -> NDArray[Number]:
    """A copy that starts on a cache line, so that no vector load straddles two."""
    room = np.zeros(values.size + 64, values.dtype)
    start = -room.ctypes.data % 64 // values.itemsize
    copy = room[start : start + values.size].reshape(values.shape)
    copy[...] = values
    return copy


class Head(Protocol):
    """A network's last layer."""

    @property
    def last(self) -> Floats: ...
    @property
    def last_bias(self) -> Floats: ...


class Network(NamedTuple):
    """Each hidden layer has a row for each input. The last layer has a row for each output."""

    first: Floats
    second: Floats
    second_bias: Floats
    third: Floats
    third_bias: Floats
    last: Floats
    last_bias: Floats

    @classmethod
    def of(cls, weights: Mapping[str, Floats]) -> "Network":
        return cls(*(aligned(weights[name].astype(np.float32)) for name in cls._fields))

    @classmethod
    def load(cls, path: Path = SHIPPED) -> "Network":
        with np.load(path) as weights:
            return cls.of(weights)


class Workspace(NamedTuple):
    """Room for one forward pass. Each thread needs its own."""

    active: Ints
    values: Floats
    firing: Ints
    strengths: Floats
    hidden: Floats
    moves: Ints
    outputs: Ints
    logits: Floats
    whole: Shorts
    """For the rounded network: a row of scales, and a row for each hidden layer."""

    @classmethod
    def blank(cls) -> "Workspace":
        def floats(size: int) -> Floats:
            return aligned(np.zeros(size, np.float32))

        return cls(
            active=np.zeros(MOST_ACTIVE, np.int64),
            values=floats(MOST_ACTIVE),
            firing=np.zeros(FIRST + 4, np.int64),
            strengths=floats(FIRST + 4),
            hidden=floats(FIRST),
            moves=np.zeros(MOST_BIDS, np.int64),
            outputs=np.zeros(MOST_BIDS, np.int64),
            logits=floats(MOST_BIDS),
            whole=aligned(np.zeros((4, FIRST), np.int16)),
        )


@inlined
def add_rows(
    weights: Floats, rows: Ints, scales: Floats, count: int, total: Floats, width: int
) -> None:
    """Four rows at a time, which saves three loads and stores of the total in four."""
    for at in range(0, count - 3, 4):
        a, b, c, d = (
            weights[rows[at]],
            weights[rows[at + 1]],
            weights[rows[at + 2]],
            weights[rows[at + 3]],
        )
        p, q, r, s = scales[at], scales[at + 1], scales[at + 2], scales[at + 3]
        for unit in range(width):
            total[unit] += p * a[unit] + q * b[unit] + r * c[unit] + s * d[unit]
    for at in range(count & ~3, count):
        a, p = weights[rows[at]], scales[at]
        for unit in range(width):
            total[unit] += p * a[unit]


@inlined
def _next_layer(
    workspace: Workspace, width_in: int, weights: Floats, bias: Floats, width: int
) -> None:
    firing = 0
    for unit in range(width_in):
        workspace.firing[firing], workspace.strengths[firing] = unit, workspace.hidden[unit]
        firing += workspace.hidden[unit] > 0
    for unit in range(width):
        workspace.hidden[unit] = bias[unit]
    add_rows(weights, workspace.firing, workspace.strengths, firing, workspace.hidden, width)


@inlined
def output(network: Head, workspace: Workspace, index: int) -> float:
    """One output of the pass that was last made."""
    total, row = network.last_bias[index], network.last[index]
    for unit in range(THIRD):
        total += row[unit] * max(workspace.hidden[unit], np.float32(0))
    return total  # type: ignore[no-any-return]


@inlined
def list_moves(network: Head, state: Ints, slots: int, workspace: Workspace) -> int:
    legal, count = legal_moves(state), 0
    while legal:
        workspace.moves[count] = lowest(legal)
        workspace.outputs[count] = output_for(state, slots, lowest(legal))
        workspace.logits[count] = output(network, workspace, workspace.outputs[count])
        legal &= legal - 1
        count += 1
    return count


@kernel
def forward_pass(
    network: Network, state: Ints, stakes: Floats, threats: Floats, workspace: Workspace
) -> tuple[int, int]:
    """Fill `workspace` with the legal moves and their logits. Counts those, and the features."""
    slots = suit_slots(state)
    features = see(state, slots, stakes, threats, workspace.active, workspace.values)
    for unit in range(FIRST):
        workspace.hidden[unit] = 0
    add_rows(network.first, workspace.active, workspace.values, features, workspace.hidden, FIRST)
    _next_layer(workspace, FIRST, network.second, network.second_bias, SECOND)
    _next_layer(workspace, SECOND, network.third, network.third_bias, THIRD)
    return list_moves(network, state, slots, workspace), features


@inlined
def favourite(workspace: Workspace, count: int) -> int:
    """The index of the move with the highest logit."""
    best = 0
    for index in range(1, count):
        if workspace.logits[index] > workspace.logits[best]:
            best = index
    return best


@inlined
def to_chances(workspace: Workspace, count: int) -> None:
    """Turn the logits into probabilities, in place."""
    highest, total = workspace.logits[favourite(workspace, count)], 0.0
    for index in range(count):
        workspace.logits[index] = exp(workspace.logits[index] - highest)
        total += workspace.logits[index]
    for index in range(count):
        workspace.logits[index] /= total
