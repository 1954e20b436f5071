"""The network rounded to 16-bit integers, for search: a pass takes little over half the time.

Training needs the exact network, and a single pass is quick enough with it.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import lowest
from ohhell.engine.kernels.compiled import Floats, Ints, Shorts, inlined, kernel
from ohhell.engine.kernels.lanes import positives, row_adder
from ohhell.engine.network.features import see, suit_slots
from ohhell.engine.network.forward_pass import (
    FIRST,
    SECOND,
    THIRD,
    Network,
    Workspace,
    aligned,
    list_moves,
)

# What 1.0 is written as. A product loses its low 16 bits, which leaves it in hidden units.
UNIT = 128
INPUT, FIRST_WEIGHT = 4096, 2048
STRENGTH, LATER_WEIGHT = 512, 16384
LARGEST = 32767

HALF = FIRST // 2
"""The first layer is too wide for the registers, so it is added up in halves."""
_add_half, _add_second, _add_third = map(row_adder, (HALF, SECOND, THIRD))


def _rounded(weights: Floats, one: int) -> Shorts:
    return aligned(np.rint(weights * one).clip(-LARGEST, LARGEST).astype(np.int16))


class Rounded(NamedTuple):
    halves: Shorts
    second: Shorts
    second_bias: Shorts
    third: Shorts
    third_bias: Shorts
    last: Floats
    last_bias: Floats

    @classmethod
    def of(cls, network: Network) -> "Rounded":
        return cls(
            _rounded(np.stack(np.hsplit(network.first, 2)), FIRST_WEIGHT),
            _rounded(network.second, LATER_WEIGHT),
            _rounded(network.second_bias, UNIT),
            _rounded(network.third, LATER_WEIGHT),
            _rounded(network.third_bias, UNIT),
            network.last,
            network.last_bias,
        )


@inlined
def _list_firing(sums: Shorts, width: int, firing: Ints, strengths: Shorts) -> int:
    count = 0
    for first in range(0, width, 64):
        units = positives(sums, first)
        while units:
            unit = first + lowest(units)
            units &= units - 1
            firing[count], strengths[count] = unit, min(sums[unit] * (STRENGTH // UNIT), LARGEST)
            count += 1
    return count


@kernel
def rounded_pass(
    network: Rounded, state: Ints, stakes: Floats, threats: Floats, workspace: Workspace
) -> int:
    """As `forward_pass`, with the rounded network. Counts the legal moves."""
    slots, whole = suit_slots(state), workspace.whole
    scales, first, second, third = whole[0], whole[1], whole[2], whole[3]
    count = see(state, slots, stakes, threats, workspace.active, workspace.values)
    for at in range(count):
        scales[at] = np.int32(workspace.values[at] * np.float32(INPUT))
    # Each product is rounded down, so each sum starts half a unit high for every row.
    for unit in range(FIRST):
        first[unit] = count // 2
    _add_half(network.halves[0], workspace.active, scales, count, first)
    _add_half(network.halves[1], workspace.active, scales, count, first[HALF:])

    count = _list_firing(first, FIRST, workspace.firing, scales)
    for unit in range(SECOND):
        second[unit] = network.second_bias[unit] + count // 2
    _add_second(network.second, workspace.firing, scales, count, second)

    count = _list_firing(second, SECOND, workspace.firing, scales)
    for unit in range(THIRD):
        third[unit] = network.third_bias[unit] + count // 2
    _add_third(network.third, workspace.firing, scales, count, third)

    for unit in range(THIRD):
        workspace.hidden[unit] = third[unit] * np.float32(1 / UNIT)
    return list_moves(network, state, slots, workspace)
