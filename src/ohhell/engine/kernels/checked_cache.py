"""Numba's cache of compiled code, in which a damaged file counts as a missing one.

Numba syncs none of its files, so a power cut can leave them empty or in part. It would then raise
at every start, or run the damaged machine code.
"""

import pickle
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from numba.core.caching import FunctionCache, IndexDataCacheFile

from ohhell.engine.kernels.cache import ready_mark


def _checksum(content: bytes) -> bytes:
    return zlib.crc32(b"kernel" + content).to_bytes(4)


class _CheckedFiles(IndexDataCacheFile):  # type: ignore[misc]
    def _dump(self, value: object) -> bytes:
        content: bytes = super()._dump(value)
        return content + _checksum(content)  # Unpickling stops short of it.

    def _load_index(self) -> Any:
        version = pickle.dumps(self._version, protocol=-1)
        return super()._load_index() if _is_whole(self._index_path, version) else {}

    def _load_data(self, name: str) -> Any:
        return super()._load_data(name) if _is_whole(self._data_path(name)) else None


def _is_whole(path: str, heading: bytes = b"") -> bool:
    try:
        data = Path(path).read_bytes()
    except OSError:
        return False
    if data.startswith(heading) and _checksum(data[len(heading) : -4]) == data[-4:]:
        return True
    with suppress(OSError):  # So that a table has them compiled in the background again.
        ready_mark().unlink()
    return False


class CheckedCache(FunctionCache):  # type: ignore[misc]
    def __init__(self, function: Callable[..., Any]) -> None:
        super().__init__(function)
        stamp = self._impl.locator.get_source_stamp()
        self._cache_file = _CheckedFiles(self.cache_path, self._impl.filename_base, stamp)

    def save_overload(self, signature: object, compiled: object) -> None:
        with suppress(OSError):  # With the disk full, the kernel still runs.
            super().save_overload(signature, compiled)
