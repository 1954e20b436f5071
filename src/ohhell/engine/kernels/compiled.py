"""How a kernel is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numpy.typing import NDArray

from ohhell.engine.kernels.cache import cache_folder
from ohhell.engine.kernels.checked_cache import CheckedCache

Ints = NDArray[np.int64]
Indices = NDArray[np.int32]
Shorts = NDArray[np.int16]
Floats = NDArray[np.float32]
Doubles = NDArray[np.float64]
Function = TypeVar("Function", bound=Callable[..., Any])


def _compiled(function: Function, **options: object) -> Function:
    config: Any = numba.config
    others, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder())
    try:
        # No kernel allocates, so none needs the runtime that counts references to each array.
        jit = numba.njit(nogil=True, fastmath=True, error_model="numpy", _nrt=False, **options)
        dispatcher = jit(function)
        dispatcher._cache = CheckedCache(function)  # Where `cache=True` would put Numba's own.
        return cast(Function, dispatcher)
    finally:
        config.CACHE_DIR = others


def kernel(function: Function) -> Function:
    return _compiled(function)


def inlined(function: Function) -> Function:
    """A kernel that is small or hot enough to be copied into its callers."""
    return _compiled(function, forceinline=True)
