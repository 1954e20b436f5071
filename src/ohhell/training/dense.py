"""The network's passes as products of whole matrices, with NumPy's arrays or CuPy's."""

from collections.abc import Sequence

import numpy as np

from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.network.forward_pass import HEAVIEST, STRONGEST
from ohhell.engine.network.weights import Weights


def padded(size: int) -> int:
    """A GPU multiplies matrices of other sizes several times slower."""
    return -(-size // 32) * 32


def as_played(weights: Weights) -> Weights:
    """Held to what the sparse pass's whole numbers can express, and with rows to spare."""
    second, third = (each.clip(-HEAVIEST, HEAVIEST) for each in (weights.second, weights.third))
    held = weights._replace(second=second, third=third)
    wider = Weights._make(
        np.zeros_like(each, shape=(padded(len(each)), *each.shape[1:])) for each in held
    )
    for whole, part in zip(wider, held, strict=True):
        whole[: len(part)] = part
    return wider


def forward(weights: Weights, inputs: Floats, outputs: Floats) -> list[Floats]:
    """Fill `outputs`, and give the strengths in each hidden layer. All have a row a decision."""
    hidden = [(inputs @ weights.first).clip(0, STRONGEST)]
    for matrix, bias in (weights[1:3], weights[3:5]):
        sums = hidden[-1] @ matrix
        sums += bias
        hidden.append(sums.clip(0, STRONGEST))
    np.dot(hidden[-1], weights.last.T, out=outputs)
    outputs += weights.last_bias
    return hidden


def backward(
    weights: Weights, inputs: Floats, hidden: Sequence[Floats], errors: Floats, thrift: float
) -> Weights:
    """The gradient. `thrift` is a loss on the strength of each unit of the wide layers."""
    (first, second, third), ones = hidden, np.ones_like(errors[:, 0])
    at_third = errors @ weights.last * (third > 0)
    at_second = (at_third @ weights.third.T + thrift) * (second > 0)
    at_first = (at_second @ weights.second.T + thrift) * (first > 0)
    return Weights(
        inputs.T @ at_first,
        first.T @ at_second,
        ones @ at_second,
        second.T @ at_third,
        ones @ at_third,
        errors.T @ third,
        ones @ errors,
    )
