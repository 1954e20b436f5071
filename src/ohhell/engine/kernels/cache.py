"""Where compiled kernels are kept. This module loads no Numba, so anything may ask it."""

import atexit
import hashlib
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from platformdirs import user_cache_path


@cache
def cache_folder() -> Path:
    # Numba notices a change in a kernel's own file, but not in the files of those that it calls.
    here = Path(__file__).parent.parent
    sources = [file.read_bytes() for file in sorted(here.rglob("*.py"))]
    digest = hashlib.sha256(b"".join([bytes(here), sys.version.encode(), *sources])).hexdigest()
    root = os.environ.get("NUMBA_CACHE_DIR") or user_cache_path("ohhell", appauthor=False)
    folder = Path(root, f"kernels-{digest[:12]}")
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
    if os.access(folder, os.W_OK):
        return folder
    # With nowhere to keep them, this process and its workers share a folder while it lasts.
    os.environ["NUMBA_CACHE_DIR"] = spare = tempfile.mkdtemp(prefix="ohhell-")
    atexit.register(shutil.rmtree, spare, ignore_errors=True)
    (folder := Path(spare, folder.name)).mkdir()
    return folder


def ready_mark() -> Path:
    """This file exists once all that a bot needs has been compiled."""
    return cache_folder() / "ready"
