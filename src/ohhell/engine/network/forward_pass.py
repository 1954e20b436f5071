"""The network's forward pass, for one position at a time.

Most inputs and most hidden units are zero, so each layer adds up only the rows that count, and only
the outputs of legal moves are worked out. The hidden layers work in 16-bit integers, which halves
the time and gives the same sums on every processor.
"""

from math import exp
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ohhell.engine.kernels.bits import lowest, uniform
from ohhell.engine.kernels.compiled import Doubles, Floats, Indices, Ints, Shorts, inlined, kernel
from ohhell.engine.kernels.lanes import BLOCK, add_rows, dot_rows, positives
from ohhell.engine.kernels.play import legal_moves
from ohhell.engine.network.aims import Aims
from ohhell.engine.network.features import MOST_ACTIVE, see
from ohhell.engine.network.layout import MOST_BIDS
from ohhell.engine.network.moves import MOST_OUTPUTS, list_outputs
from ohhell.engine.network.viewpoint import suit_slots
from ohhell.engine.network.weights import WIDEST, Weights

# What 1.0 is written as. A product loses its low 16 bits, which leaves it in hidden units.
UNIT = 128
_INPUT, _FIRST_WEIGHT = 4096, 2048
_STRENGTH, _LATER_WEIGHT = 512, 16384
_LARGEST = 32767
STRONGEST, HEAVIEST = _LARGEST / _STRENGTH, _LARGEST / _LATER_WEIGHT
"""A hidden unit, and a weight between hidden layers."""

Number = TypeVar("Number", np.float32, np.int16)


def aligned(shape: tuple[int, ...], kind: type[Number]) -> NDArray[Number]:
    """Zeros that start on a cache line, so that no vector load straddles two."""
    size = int(np.prod(shape))
    room = np.zeros(size + 64, kind)
    start = -room.__array_interface__["data"][0] % 64 // room.itemsize
    return room[start : start + size].reshape(shape)


def in_blocks(matrix: NDArray[Number]) -> NDArray[Number]:
    """By block of columns, row, and column in the block."""
    blocks = matrix.reshape(len(matrix), -1, BLOCK).swapaxes(0, 1)
    copy = aligned(blocks.shape, matrix.dtype.type)
    copy[...] = blocks
    return copy


def _rounded(weights: Floats, one: int) -> Shorts:
    scaled: Floats = np.rint(weights * one)
    return scaled.clip(-_LARGEST, _LARGEST).astype(np.int16)


class Network(NamedTuple):
    """`Weights`, rounded and in blocks."""

    first: Shorts
    second: Shorts
    second_bias: Shorts
    third: Shorts
    third_bias: Shorts
    last: Floats
    last_bias: Floats

    @classmethod
    def of(cls, weights: Weights) -> "Network":
        return cls(
            in_blocks(_rounded(weights.first, _FIRST_WEIGHT)),
            in_blocks(_rounded(weights.second, _LATER_WEIGHT)),
            _rounded(weights.second_bias, UNIT),
            in_blocks(_rounded(weights.third, _LATER_WEIGHT)),
            _rounded(weights.third_bias, UNIT),
            in_blocks(weights.last),
            weights.last_bias.copy(),
        )


class Workspace(NamedTuple):
    """Room for one forward pass. Each thread needs its own."""

    active: Indices
    values: Floats
    firing: Indices
    strengths: Shorts
    sums: Shorts
    """A row for each hidden layer."""
    hidden: Floats
    """The last hidden layer, in blocks."""
    outputs: Indices
    ones: Floats
    moves: Ints
    logits: Floats
    chances: Floats
    rng: Ints

    @classmethod
    def blank(cls) -> "Workspace":
        return cls(
            active=np.zeros(MOST_ACTIVE, np.int32),
            values=np.zeros(MOST_ACTIVE, np.float32),
            firing=np.zeros(WIDEST, np.int32),
            strengths=np.zeros(WIDEST, np.int16),
            sums=aligned((3, WIDEST), np.int16),
            hidden=aligned((WIDEST // BLOCK, BLOCK), np.float32),
            outputs=np.zeros(MOST_OUTPUTS, np.int32),
            ones=np.ones(MOST_OUTPUTS, np.float32),
            moves=np.zeros(MOST_BIDS, np.int64),
            logits=np.zeros(MOST_BIDS, np.float32),
            chances=np.zeros(MOST_BIDS, np.float32),
            rng=np.zeros(1, np.int64),
        )


@inlined
def _add_layer(weights: Shorts, rows: Indices, scales: Shorts, count: int, sums: Shorts) -> None:
    for block in range(len(weights)):
        add_rows(weights[block], rows, scales, count, sums[block * BLOCK :])


@inlined
def _next_layer(workspace: Workspace, layer: int, weights: Shorts, bias: Shorts) -> None:
    before, sums, count = workspace.sums[layer - 1], workspace.sums[layer], np.uint64(0)
    for first in range(0, weights.shape[1], 64):
        units = positives(before, first)
        while units:
            unit = np.uint64(first + lowest(units))
            units &= units - 1
            workspace.firing[count] = unit
            workspace.strengths[count] = min(before[unit] * (_STRENGTH // UNIT), _LARGEST)
            count += np.uint64(1)
    for at in range(len(bias)):
        sums[at] = bias[at] + int(count) // 2
    _add_layer(weights, workspace.firing, workspace.strengths, int(count), sums)


@inlined
def to_strengths(sums: Shorts, strengths: Floats) -> None:
    """Of one block."""
    for unit in range(BLOCK):
        strengths[unit] = max(np.float32(sums[unit]), np.float32(0)) * np.float32(1 / UNIT)


@inlined
def sum_of_outputs(
    network: Network, workspace: Workspace, outputs: Indices, scales: Floats, count: int
) -> float:
    """Of the pass that was last made."""
    total = np.float32(0)
    for block in range(len(network.last)):
        total += dot_rows(network.last[block], outputs, scales, count, workspace.hidden[block])
    for at in range(count):
        total += scales[at] * network.last_bias[outputs[at]]
    return total  # type: ignore[return-value]


@kernel
def forward_pass(
    network: Network, state: Ints, aims: Aims, workspace: Workspace
) -> tuple[int, int]:
    """Fill `workspace` with the legal moves and their logits. Counts those, and the features."""
    slots = suit_slots(state)
    features = see(state, slots, aims, workspace.active, workspace.values)
    for at in range(features):
        workspace.strengths[at] = np.int32(workspace.values[at] * np.float32(_INPUT))
    # Each product is rounded down, so each sum starts half a unit high for every row.
    first = workspace.sums[0]
    for unit in range(len(network.first) * BLOCK):
        first[unit] = features // 2
    _add_layer(network.first, workspace.active, workspace.strengths, features, first)
    _next_layer(workspace, 1, network.second, network.second_bias)
    _next_layer(workspace, 2, network.third, network.third_bias)
    for block in range(len(network.third)):
        to_strengths(workspace.sums[2][block * BLOCK :], workspace.hidden[block])

    legal, count = legal_moves(state), 0
    while legal:
        workspace.moves[count] = lowest(legal)
        outputs = list_outputs(state, slots, lowest(legal), workspace.outputs)
        workspace.logits[count] = sum_of_outputs(
            network, workspace, workspace.outputs, workspace.ones, outputs
        )
        legal &= legal - 1
        count += 1
    return count, features


@inlined
def favourite(logits: Floats, count: int) -> int:
    """The index of the highest."""
    best = 0
    for index in range(1, count):
        if logits[index] > logits[best]:
            best = index
    return best


@inlined
def to_chances(logits: Floats, count: int, chances: Floats) -> None:
    """`chances` may be `logits` itself."""
    highest, total = logits[favourite(logits, count)], np.float32(0)
    for index in range(count):
        chances[index] = exp(logits[index] - highest)
        total += chances[index]
    for index in range(count):
        chances[index] /= total


@inlined
def drawn(chances: Floats | Doubles, count: int, rng: Ints) -> int:
    """An index, by its chance."""
    index, left = 0, uniform(rng) - chances[0]
    while left > 0 and index < count - 1:
        index += 1
        left -= chances[index]
    return index
