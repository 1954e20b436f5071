"""Kernels in a browser, where Numba does not run: calls into `kernels.wasm`.

That shares this Python's memory, so no array is copied. Each export is named by its kernel and the
types of its arguments, as in `stir(i8:1 i8)`, and takes the address of their 8-byte words.
"""

import struct
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from importlib import import_module
from typing import Any

import numpy as np

RESULT_WORDS = 3
"""They come first: two for what is returned, and one for an error."""
_SUCCESS = 0, -2  # As Numba has it: with a value, or with None.


def leaves(arguments: Iterable[Any]) -> Iterator[Any]:
    """The arrays and the whole numbers, in order, from within any tuples."""
    for each in arguments:
        yield from leaves(each) if isinstance(each, tuple) else [each]


def export_name(function: Callable[..., Any], arguments: Iterable[Any]) -> str:
    return f"{function.__name__}({' '.join(map(_type_of, leaves(arguments)))})"


def _type_of(value: Any) -> str:
    if not isinstance(value, np.ndarray):
        return "i8"
    return f"{value.dtype.str[1:]}:{value.ndim}{'' if value.flags.c_contiguous else ' strided'}"


def _words(value: Any) -> tuple[int, ...]:
    """An array goes as Numba lays it out, with no owner."""
    if not isinstance(value, np.ndarray):
        return (value,)
    address = value.__array_interface__["data"][0]
    return 0, 0, value.size, value.itemsize, address, *value.shape, *value.strides


@cache
def _exports() -> dict[str, tuple[Callable[[int], int], str]]:
    """Each with the `struct` format of its result, which ends its name."""
    exports = import_module("ohhell_kernels").exports.to_py()  # The worker has put it there.
    return {
        name.partition("->")[0]: (call, name.partition("->")[2]) for name, call in exports.items()
    }


def compiled(function: Callable[..., Any], **options: object) -> Any:
    def call(*arguments: Any) -> Any:
        export, result_format = _exports()[export_name(function, arguments)]
        given = [word for each in leaves(arguments) for word in _words(each)]
        words = np.array([0] * RESULT_WORDS + given, np.int64)
        if export(words.__array_interface__["data"][0]) not in _SUCCESS:
            raise RuntimeError(f"The kernel {function.__name__} failed.")
        result = struct.unpack_from(result_format, words.data)
        return result[0] if len(result) == 1 else result or None

    return call


def intrinsic(typed: Callable[..., Any]) -> Any:
    """Only a kernel's body calls one, and here no body is run."""
