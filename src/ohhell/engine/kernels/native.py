"""Kernels as machine code, by Numba."""

from collections.abc import Callable
from typing import Any

import numba
from llvmlite import binding
from numba import extending

from ohhell.engine.kernels.cache import cache_folder
from ohhell.engine.kernels.checked_cache import CheckedCache


def compiled(function: Callable[..., Any], **options: object) -> Any:
    config: Any = numba.config
    others, config.CACHE_DIR = config.CACHE_DIR, str(cache_folder())
    try:
        # No kernel allocates, so none needs the runtime that counts references to each array.
        # With `fastmath`, a loop's rounding would depend on how near in memory its arrays lie.
        jit = numba.njit(nogil=True, error_model="numpy", _nrt=False, **options)
        dispatcher = jit(function)
        dispatcher._cache = CheckedCache(function)  # Where `cache=True` would put Numba's own.
        return dispatcher
    finally:
        config.CACHE_DIR = others


def intrinsic(typed: Callable[..., Any]) -> Any:
    return extending.intrinsic(typed)


def has_quick_deposit() -> bool:
    on_x86 = binding.get_process_triple().startswith("x86_64")
    own_cpu = getattr(numba.config, "CPU_NAME", None) is None
    # AMD's chips before Zen 3 have the instruction, but take a hundred cycles over it.
    slow = binding.get_host_cpu_name() in ("bdver4", "znver1", "znver2")
    return bool(on_x86 and own_cpu and not slow and binding.get_host_cpu_features().get("bmi2"))
