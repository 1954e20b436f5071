"""The gradient of a batch of decisions, from the sums that their forward passes left.

Like the forward pass, it adds up only the rows of inputs and units that are not zero. That, and
making no second forward pass, is why it is written out here and not left to a library.
"""

from typing import NamedTuple

import numpy as np

from ohhell.engine.kernels.bits import lowest
from ohhell.engine.kernels.compiled import Floats, Indices, Shorts, inlined, kernel
from ohhell.engine.kernels.lanes import BLOCK, add_rows, positives
from ohhell.engine.network.forward_pass import UNIT, aligned, in_blocks, to_strengths
from ohhell.engine.network.weights import Weights


class Sparse(NamedTuple):
    """A matrix, as the columns and values that are not zero in each row."""

    counts: Indices
    columns: Indices
    values: Floats

    @classmethod
    def blank(cls, rows: int, most: int) -> "Sparse":
        shape = rows, most | 16  # Rows a power of two apart would compete for the cache.
        return cls(np.zeros(rows, np.int32), np.zeros(shape, np.int32), np.zeros(shape, np.float32))


class Batch(NamedTuple):
    """A row for each decision."""

    inputs: Sparse
    sums: Shorts
    """By hidden layer and decision."""
    errors: Sparse
    """The gradient of the loss at the outputs."""


class Backward(NamedTuple):
    """The weights that errors go back through, in blocks, with a row for each unit that errs."""

    last: Floats
    third: Floats
    second: Floats

    @classmethod
    def of(cls, weights: Weights) -> "Backward":
        return cls(*map(in_blocks, (weights.last, weights.third.T, weights.second.T)))


class Room(NamedTuple):
    dense: Floats
    """In blocks: a row for each decision."""
    by_decision: Sparse
    by_unit: Sparse

    @classmethod
    def blank(cls, decisions: int, weights: Weights) -> "Room":
        widest, longest = max(weights.widths), max(map(len, weights))
        return cls(
            aligned((widest // BLOCK, decisions, BLOCK), np.float32),
            Sparse.blank(decisions, widest),
            Sparse.blank(longest, decisions),
        )


def blank_gradient(weights: Weights) -> Weights:
    """With its matrices in blocks."""
    return Weights._make(
        in_blocks(np.zeros_like(each)) if each.ndim == 2 else np.zeros_like(each)
        for each in weights
    )


def out_of_blocks(gradient: Weights) -> Weights:
    return Weights._make(np.hstack(each) if each.ndim == 3 else each for each in gradient)  # type: ignore[call-overload]


@inlined
def append(matrix: Sparse, row: int, column: int, value: float) -> None:
    at, line = np.uint64(matrix.counts[np.uint64(row)]), np.uint64(row)
    matrix.columns[line, at], matrix.values[line, at] = column, value
    matrix.counts[line] += 1


@kernel
def _add_product(matrix: Sparse, rows: int, dense: Floats, blocks: int, total: Floats) -> None:
    for block in range(blocks):
        for row in range(rows):
            columns, values, count = matrix.columns[row], matrix.values[row], matrix.counts[row]
            if count > 0:
                add_rows(dense[block], columns, values, count, total[block, row])


@inlined
def _empty(matrix: Sparse) -> None:
    for row in range(len(matrix.counts)):
        matrix.counts[row] = 0


@kernel
def _add_gradient(by_decision: Sparse, rows: int, room: Room, gradient: Floats) -> None:
    """Add the product of `by_decision`, transposed, and the dense matrix."""
    by_unit = room.by_unit
    _empty(by_unit)
    for row in range(rows):
        for at in range(by_decision.counts[row]):
            unit, value = by_decision.columns[row, at], by_decision.values[row, at]
            last = by_unit.counts[unit] - 1
            if last >= 0 and by_unit.columns[unit, last] == row:  # So no list outgrows its room.
                by_unit.values[unit, last] += value
            else:
                append(by_unit, unit, row, value)
    _add_product(by_unit, gradient.shape[1], room.dense, len(gradient), gradient)


@kernel
def _add_hidden_gradient(sums: Shorts, rows: int, room: Room, gradient: Floats) -> None:
    _empty(room.by_unit)
    for row in range(rows):
        for first in range(0, gradient.shape[1], 64):
            units = positives(sums[row], first)
            while units:
                unit = first + lowest(units)
                units &= units - 1
                append(room.by_unit, unit, row, sums[row, np.uint64(unit)] * np.float32(1 / UNIT))
    _add_product(room.by_unit, gradient.shape[1], room.dense, len(gradient), gradient)


@kernel
def _pass_back(
    errors: Sparse, weights: Floats, sums: Shorts, rows: int, thrift: float, dense: Floats
) -> None:
    """Leave the errors of the layer with these `sums` in `dense`."""
    for block in range(len(weights)):
        for row in range(rows):
            total, firing = dense[block, row], sums[row][block * BLOCK :]
            for unit in range(BLOCK):
                total[unit] = thrift
            columns, values = errors.columns[row], errors.values[row]
            add_rows(weights[block], columns, values, errors.counts[row], total)
            for unit in range(BLOCK):
                total[unit] *= np.float32(firing[unit] > 0)


@kernel
def _list_errors(sums: Shorts, rows: int, room: Room, bias_gradient: Floats) -> None:
    errors = room.by_decision
    for row in range(rows):
        count = np.uint64(0)
        for first in range(0, len(bias_gradient), 64):
            units = positives(sums[row], first)
            dense = room.dense[first // BLOCK, row][first % BLOCK :]
            while units:
                at = np.uint64(lowest(units))
                units &= units - 1
                errors.columns[row, count], errors.values[row, count] = first + int(at), dense[at]
                count += np.uint64(1)
            part = bias_gradient[first:]
            for unit in range(64):
                part[unit] += dense[unit]
        errors.counts[row] = count


@kernel
def backward_pass(
    weights: Backward, batch: Batch, rows: int, thrift: float, room: Room, gradient: Weights
) -> None:
    """Add to `gradient`. `thrift` is a loss on the strength of each unit of the wide layers."""
    first, second, third = batch.sums[0], batch.sums[1], batch.sums[2]
    for row in range(rows):
        for at in range(batch.errors.counts[row]):
            gradient.last_bias[batch.errors.columns[row, at]] += batch.errors.values[row, at]
        for block in range(len(gradient.last)):
            to_strengths(third[row][block * BLOCK :], room.dense[block, row])
    _add_gradient(batch.errors, rows, room, gradient.last)

    _pass_back(batch.errors, weights.last, third, rows, 0.0, room.dense)
    _list_errors(third, rows, room, gradient.third_bias)
    _add_hidden_gradient(second, rows, room, gradient.third)

    _pass_back(room.by_decision, weights.third, second, rows, thrift, room.dense)
    _list_errors(second, rows, room, gradient.second_bias)
    _add_hidden_gradient(first, rows, room, gradient.second)

    _pass_back(room.by_decision, weights.second, first, rows, thrift, room.dense)
    _add_gradient(batch.inputs, rows, room, gradient.first)
