"""The network's weights, and the file that holds them.

The file is NumPy's `.npz`. Beside the arrays, `about` has JSON that gives the version, the groups
of inputs and outputs, the widths of the hidden layers, and the commands that trained it.
"""

import io
import json
import zipfile
import zlib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np

from ohhell.core.errors import OhHellError
from ohhell.engine.kernels.compiled import Floats
from ohhell.engine.kernels.lanes import BLOCK
from ohhell.engine.network.layout import FIRST_INPUTS, FIRST_OUTPUTS, INPUTS, OUTPUTS, Groups
from ohhell.formats import files
from ohhell.text.message import Message
from ohhell.text.words import quoted

SHIPPED = Path(__file__).with_name("weights.npz")
VERSION = 2
WIDEST = 1024
LARGEST_FILE = 40 * files.MEGABYTE
"""Packed or unpacked."""


class Weights(NamedTuple):
    """Each hidden layer has a row for each input. The last layer has a row for each output."""

    first: Floats
    second: Floats
    second_bias: Floats
    third: Floats
    third_bias: Floats
    last: Floats
    last_bias: Floats

    @classmethod
    def zeros(cls, widths: Sequence[int]) -> "Weights":
        shapes = _shapes(INPUTS.size, widths, OUTPUTS.size)
        return cls._make(np.zeros(shape, np.float32) for shape in shapes)

    @property
    def widths(self) -> tuple[int, int, int]:
        return len(self.second), len(self.third), len(self.third_bias)


class About(msgspec.Struct):
    version: int
    inputs: dict[str, int]
    outputs: dict[str, int]
    widths: tuple[int, int, int]
    trained_by: list[str]


_FIRST_VERSION = About(1, FIRST_INPUTS, FIRST_OUTPUTS, (320, 160, 128), [])


def weights_file(weights: Weights, trained_by: Sequence[str]) -> bytes:
    about = About(VERSION, dict(INPUTS), dict(OUTPUTS), weights.widths, list(trained_by))
    arrays: dict[str, Any] = {
        name: each.astype(np.float16) for name, each in weights._asdict().items()
    }
    np.savez_compressed(file := io.BytesIO(), about=msgspec.json.encode(about), **arrays)
    return file.getvalue()


def read_weights(path: Path = SHIPPED) -> tuple[Weights, About]:
    """In today's layout, with each width made up to whole blocks."""
    data = files.read_bytes(path, LARGEST_FILE)
    try:
        arrays = _unpacked(data)
        about = _about(arrays)
        _check_arrays(arrays, about)
        return _laid_out(arrays, about), about
    except OhHellError as error:
        raise OhHellError(
            Message(
                "weights_do_not_fit",
                "Cannot play with {path}. {cause}",
                path=path,
                cause=error.message,
            )
        ) from None


def _shapes(inputs: int, widths: Sequence[int], outputs: int) -> list[tuple[int, ...]]:
    first, second, third = widths
    hidden = [(inputs, first), (first, second), (second,), (second, third), (third,)]
    return [*hidden, (outputs, third), (outputs,)]


def _unpacked(data: bytes) -> dict[str, Any]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(each.file_size for each in archive.infolist()) <= LARGEST_FILE:
                return {
                    Path(name).stem: np.lib.format.read_array(archive.open(name))
                    for name in archive.namelist()
                }
    except (zipfile.BadZipFile, zlib.error, ValueError, EOFError, RuntimeError, MemoryError):
        raise OhHellError(
            Message("not_weights", "It is not a file of weights, or it is damaged.")
        ) from None
    raise OhHellError(
        Message(
            "weights_too_large",
            "It unpacks to more than {megabytes:g} MB.",
            megabytes=LARGEST_FILE / files.MEGABYTE,
        )
    )


def _about(arrays: Mapping[str, Any]) -> About:
    if "about" not in arrays:
        return _FIRST_VERSION
    try:
        said = json.loads(arrays["about"].item())
        if said["version"] == VERSION:
            return msgspec.convert(said, About)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise OhHellError(
            Message("weights_not_described", "Its description, 'about', cannot be read.")
        ) from None
    raise OhHellError(
        Message(
            "weights_of_another_version",
            "It is of version {version}, and this ohhell reads up to {newest}.",
            version=quoted(said["version"]),
            newest=VERSION,
        )
    )


def _check_arrays(arrays: Mapping[str, Any], about: About) -> None:
    for theirs, ours in ((about.inputs, INPUTS), (about.outputs, OUTPUTS)):
        for name, size in theirs.items():
            if ours.get(name) != size:
                raise OhHellError(
                    Message(
                        "weights_group_unknown",
                        "Its group {name}, of {size}, is not one that this ohhell has.",
                        name=quoted(name),
                        size=size,
                    )
                )
    if not all(0 < width <= WIDEST for width in about.widths):
        raise OhHellError(
            Message("weights_too_wide", "A layer must have 1 to {most} units.", most=WIDEST)
        )
    shapes = _shapes(sum(about.inputs.values()), about.widths, sum(about.outputs.values()))
    for name, shape in zip(Weights._fields, shapes, strict=True):
        array = arrays.get(name, np.zeros(0))
        if array.shape != shape or array.dtype.kind != "f" or not np.isfinite(array).all():
            raise OhHellError(
                Message(
                    "weights_misshapen",
                    "It should have an array {name} of {shape} finite numbers.",
                    name=quoted(name),
                    shape=" × ".join(map(str, shape)),
                )
            )


def _laid_out(arrays: Mapping[str, Any], about: About) -> Weights:
    weights = Weights.zeros([-(-width // BLOCK) * BLOCK for width in about.widths])
    inputs, outputs = _rows(about.inputs, INPUTS), _rows(about.outputs, OUTPUTS)
    for spare in (weights.first[:, about.widths[0] :], weights.second_bias[about.widths[1] :]):
        spare[:] = -1  # So that the units that are added never fire, and cost no time.
    moved = {"first": inputs, "last": outputs, "last_bias": outputs}
    for name, whole in weights._asdict().items():
        rows, *columns = map(slice, arrays[name].shape)
        whole[(moved.get(name, rows), *columns)] = arrays[name]
    return weights


def _rows(theirs: Mapping[str, int], ours: Groups) -> list[int]:
    """Where each of their rows lies among ours."""
    ends = dict(zip(ours, np.cumsum(list(ours.values())), strict=True))
    return [row for name, size in theirs.items() for row in range(ends[name] - size, ends[name])]
