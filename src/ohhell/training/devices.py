"""Where the rounds in lockstep are played: on a GPU or, for testing, on the processor."""

import os
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message

Job = Callable[..., None]
THREADS_IN_A_BLOCK = 64


class Device(NamedTuple):
    arrays: Any
    """NumPy, or a module like it."""
    order: str
    """Of the lanes' arrays. On a GPU, neighbouring threads should read neighbouring words."""
    fetch: Callable[[Any], Any]
    """An array, as NumPy's."""
    bind: Callable[..., Job]
    """From a kernel of `lockstep`, a count of threads and the first arguments, a job that takes the
    rest."""


PROCESSOR = Device(np, "C", np.asarray, lambda kernel, _, *fixed: partial(kernel, 0, 1, *fixed))


def each_array(change: Callable[[Any], Any], value: Any) -> Any:
    """Of those in nested named tuples."""
    if isinstance(value, tuple):
        return type(value)(*(each_array(change, each) for each in value))
    return change(value) if hasattr(value, "shape") else value


def gpu() -> Device:
    os.environ.setdefault("CUPY_TF32", "1")  # Several times quicker, and exact enough.
    import cupy
    from numba import cuda

    if not cuda.is_available():
        raise OhHellError(Message("no_gpu", "No NVIDIA GPU was found. Leave out --gpu."))
    # Both libraries use the default stream, which keeps their work in order without waiting.
    viewed = partial(each_array, partial(cuda.as_cuda_array, sync=False))

    def bind(kernel: Job, threads: int, *fixed: Any) -> Job:
        launcher, views = cuda.jit(on_every_thread(kernel)), tuple(map(viewed, fixed))

        def job(*rest: Any) -> None:
            nonlocal launcher
            arguments = *views, *map(viewed, rest)
            if not launcher.specialized:
                launcher = launcher.specialize(arguments)
            launcher[-(-threads // THREADS_IN_A_BLOCK), THREADS_IN_A_BLOCK](arguments)

        return job

    return Device(cupy, "F", cupy.asnumpy, bind)


def on_every_thread(kernel: Job) -> Job:
    from numba import cuda

    def launched(arguments: tuple[Any, ...]) -> None:
        kernel(cuda.grid(1), cuda.gridsize(1), *arguments)

    return launched
