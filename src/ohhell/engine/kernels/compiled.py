"""What makes a function a kernel: Numba, or in a browser the WebAssembly that was built with it."""

import sys
from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

NATIVE = sys.platform != "emscripten"
if NATIVE:
    from ohhell.engine.kernels.native import compiled, intrinsic
else:
    from ohhell.engine.kernels.prebuilt import compiled, intrinsic

__all__ = [
    "NATIVE",
    "Doubles",
    "Floats",
    "Indices",
    "Ints",
    "Shorts",
    "inlined",
    "intrinsic",
    "kernel",
]

Ints = NDArray[np.int64]
"""Always name the type in making one: in a browser, NumPy's own whole numbers have 32 bits."""
Indices = NDArray[np.int32]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    return compiled(function)  # type: ignore[no-any-return]


def inlined(function: Function) -> Function:
    """A kernel that is small or hot enough to be copied into its callers."""
    return compiled(function, forceinline=True)  # type: ignore[no-any-return]
