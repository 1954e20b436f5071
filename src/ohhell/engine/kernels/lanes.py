"""Vector instructions on 16-bit integers, which Numba would not choose by itself.

They are plain LLVM operations, so each processor gets its own instructions, and the same results.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

from ohhell.engine.kernels.compiled import Ints, Shorts

LANES = 16
_SHORTS, _WIDE = (ir.VectorType(ir.IntType(bits), LANES) for bits in (16, 32))


def _start(context: Any, builder: Any, kind: Any, array: Any) -> Any:
    return context.make_array(kind)(context, builder, array).data


def _repeated(builder: Any, value: Any) -> Any:
    kind, first = ir.VectorType(value.type, LANES), ir.Constant(ir.IntType(32), 0)
    vector = builder.insert_element(ir.Constant(kind, None), value, first)
    return builder.shuffle_vector(vector, vector, ir.Constant(_WIDE, None))


def _vectors(builder: Any, start: Any, count: int) -> list[Any]:
    start = builder.bitcast(start, _SHORTS.as_pointer())
    return [cgutils.gep(builder, start, at) for at in range(count)]


def row_adder(width: int) -> Callable[[Shorts, Ints, Shorts, int, Shorts], None]:
    """`add(weights, rows, scales, count, total)` adds the top halves of the rows' products.

    The total stays in registers, which is where the time is saved, so `width` must fit in them.
    """

    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        weights, rows, scales, total = (
            _start(context, builder, signature.args[at], arguments[at]) for at in (0, 1, 2, 4)
        )
        places = _vectors(builder, total, width // LANES)
        sums = [cgutils.alloca_once_value(builder, builder.load(at, align=2)) for at in places]
        with cgutils.for_range(builder, arguments[3]) as loop:
            row, scale = (builder.load(builder.gep(each, [loop.index])) for each in (rows, scales))
            start = builder.gep(weights, [builder.mul(row, row.type(width))])
            scale = builder.sext(_repeated(builder, scale), _WIDE)
            for sum_, part in zip(sums, _vectors(builder, start, len(sums)), strict=True):
                product = builder.mul(builder.sext(builder.load(part, align=2), _WIDE), scale)
                top = builder.trunc(builder.lshr(product, ir.Constant(_WIDE, 16)), _SHORTS)
                builder.store(builder.add(builder.load(sum_), top), sum_)
        for sum_, place in zip(sums, places, strict=True):
            builder.store(builder.load(sum_), place, align=2)

    def typed(context: Any, weights: Any, rows: Any, scales: Any, count: Any, total: Any) -> Any:
        return types.none(weights, rows, scales, types.int64, total), emit

    return intrinsic(typed)  # type: ignore[no-any-return]


def _positives(context: Any, values: Any, first: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.VectorType(ir.IntType(16), 64)
        start = builder.gep(_start(context, builder, values, arguments[0]), [arguments[1]])
        vector = builder.load(builder.bitcast(start, kind.as_pointer()), align=2)
        above = builder.icmp_signed(">", vector, ir.Constant(kind, None))
        return builder.bitcast(above, ir.IntType(64))

    return types.int64(values, types.int64), emit


positives: Callable[[Shorts, int], int] = intrinsic(_positives)
"""A bit for each of 64 values, from the index given: whether it is above zero."""
