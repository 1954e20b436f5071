"""The inputs that are not zero, as a list."""

import numpy as np

from ohhell.engine.kernels.compiled import Floats, Indices, inlined


@inlined
def put(active: Indices, values: Floats, count: int, feature: int, value: float = 1.0) -> int:
    """Add a feature, unless its value is as good as zero."""
    active[np.uint64(count)], values[np.uint64(count)] = feature, value
    return count + (abs(value) > 1e-3)
