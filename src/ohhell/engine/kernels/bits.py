"""Sets of cards as 64-bit masks, and random numbers. A card is the bit 16 × suit + rank."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ohhell.engine.kernels.compiled import NATIVE, Ints, inlined, intrinsic

if NATIVE:
    from llvmlite import ir
    from numba import types
    from numba.core import cgutils

    from ohhell.engine.kernels.native import has_quick_deposit

RANKS = (1 << 13) - 1
EVERY_SUIT = 0x0001_0001_0001_0001
SUITED = RANKS * EVERY_SUIT


def _instruction(name: str, *flags: bool) -> Callable[[int], int]:
    def typed(context: Any, mask: Any) -> Any:
        def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            return getattr(builder, name)(*arguments, *map(ir.IntType(1), flags))

        return types.int64(types.int64), emit

    return intrinsic(typed)  # type: ignore[no-any-return]


def _nth_deposited(context: Any, mask: Any, n: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        if builder.module.triple.startswith("nvptx"):  # Training on a GPU.
            return context.compile_internal(builder, _nth_bit_by_counting, signature, arguments)
        (mask, n), word = arguments, ir.IntType(64)
        kind = ir.FunctionType(word, [word, word])
        pdep = cgutils.get_or_insert_function(builder.module, kind, "llvm.x86.bmi.pdep.64")
        return builder.call(pdep, [builder.shl(word(1), n), mask])

    return types.int64(types.int64, types.int64), emit


def _either(context: Any, condition: Any, if_so: Any, if_not: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        choice = builder.select(*arguments)
        choice.set_metadata("unpredictable", builder.module.add_metadata([]))
        return choice

    return types.int64(types.boolean, types.int64, types.int64), emit


either: Callable[[bool, int, int], int] = intrinsic(_either)
"""A choice that the compiler may not turn into a branch, which random cards would mispredict."""
size = _instruction("ctpop")
lowest = _instruction("cttz", False)
_leading_zeros = _instruction("ctlz", False)
_deposited: Callable[[int, int], int] = intrinsic(_nth_deposited)


def _nth_bit_by_deposit(mask: int, n: int) -> int:
    return _deposited(mask, n)


_EACH_BYTE = 0x0101010101010101
_NTH_IN_BYTE = np.array(
    [([bit for bit in range(8) if byte >> bit & 1] + [0] * 8)[:8] for byte in range(256)], np.int8
)


def _nth_bit_by_counting(mask: int, n: int) -> int:
    """Counts the bits of every byte at once to find the right one, with no branch to mispredict."""
    counts = mask - (mask >> 1 & 0x55 * _EACH_BYTE)
    counts = (counts & 0x33 * _EACH_BYTE) + (counts >> 2 & 0x33 * _EACH_BYTE)
    up_to = (counts + (counts >> 4) & 0x0F * _EACH_BYTE) * _EACH_BYTE
    shift = 8 * size(((n + 64) * _EACH_BYTE - up_to) & 64 * _EACH_BYTE)
    place: int = _NTH_IN_BYTE[mask >> shift & 255, n - (up_to << 8 >> shift & 255) & 7]
    return 1 << shift + place


nth_bit = inlined(_nth_bit_by_deposit if NATIVE and has_quick_deposit() else _nth_bit_by_counting)


@inlined
def nth(mask: int, n: int) -> int:
    return lowest(nth_bit(mask, n))


@inlined
def highest(mask: int) -> int:
    return 63 - _leading_zeros(mask)


@inlined
def suit_mask(suit: int) -> int:
    """Empty for the numbers past the four suits, which stand for no trump."""
    return RANKS << 16 * suit if suit < 4 else 0


@inlined
def random_bits(rng: Ints) -> int:
    """32 random bits, by SplitMix64. `rng` holds its one word of state."""
    word = np.uint64(rng[0]) + np.uint64(0x9E3779B97F4A7C15)
    rng[0] = np.int64(word)
    word = (word ^ (word >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    word = (word ^ (word >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return np.int64(word >> np.uint64(32))  # type: ignore[return-value]


@inlined
def below(rng: Ints, limit: int) -> int:
    return random_bits(rng) * limit >> 32


@inlined
def uniform(rng: Ints) -> float:
    return random_bits(rng) / (1 << 32)


@inlined
def any_of(rng: Ints, mask: int) -> int:
    return nth(mask, below(rng, size(mask)))
