"""Compiles the engine's kernels to `kernels.wasm`, from the same source that Numba runs natively.

python .ci/kernels/build.py [--check]
"""

import ast
import hashlib
import os
import sys
import tempfile
import warnings
from pathlib import Path

ENGINE = Path(__file__).parents[2] / "src" / "ohhell" / "engine"
BUILT = ENGINE / "kernels" / "kernels.wasm"


def source_digest() -> bytes:
    """Of all the code that goes into the kernels, whatever its comments and layout."""
    files = [*ENGINE.rglob("*.py"), *Path(__file__).parent.glob("*.py")]
    trees = [ast.parse(file.read_bytes()) for file in sorted(files) if "learning" not in file.parts]
    leaves = (
        (type(node).__name__, [each for each in vars(node).values() if isinstance(each, str)])
        if not isinstance(node, ast.Constant)
        else node.value
        for tree in trees
        for node in ast.walk(tree)
    )
    return hashlib.sha256(ascii(list(leaves)).encode()).hexdigest().encode()


def main() -> None:
    if "--check" in sys.argv:
        if source_digest() not in BUILT.read_bytes():
            sys.exit("kernels.wasm is out of date. Run: python .ci/kernels/build.py")
        return
    with tempfile.TemporaryDirectory() as empty:
        # Numba must leave the code as it wrote it, with nothing of this processor's in it.
        os.environ.update(NUMBA_CACHE_DIR=empty, NUMBA_CPU_NAME="generic", NUMBA_OPT="0")
        warnings.filterwarnings("ignore", "Cannot cache")
        from entry_points import entry_points
        from retarget import object_file
        from sections import loadable

        BUILT.write_bytes(loadable(object_file(entry_points()), source_digest()))


if __name__ == "__main__":
    main()
