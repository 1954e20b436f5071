import importlib.util
import sys

import pytest

from ohhell.engine.kernels.cache import cache_folder

KERNEL = """
from ohhell.engine.kernels.compiled import kernel

@kernel
def tagged(number):
    return number ^ 0x1122334455667788
"""
TAG = 0x1122334455667788
DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "zeroed": lambda data: bytes(len(data)),
}


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Loads and calls a small kernel as a new process would. Says whether it was compiled."""
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    cache_folder.cache_clear()
    (source := tmp_path / "small.py").write_text(KERNEL)

    def start():
        spec = importlib.util.spec_from_file_location("small", source)
        module = importlib.util.module_from_spec(spec)
        monkeypatch.setitem(sys.modules, "small", module)
        spec.loader.exec_module(module)
        assert module.tagged(1) == 1 ^ TAG
        return bool(module.tagged.stats.cache_misses)

    yield start
    cache_folder.cache_clear()


@pytest.mark.parametrize(
    ("files", "damage"),
    [
        *(
            pytest.param(files, damage, id=f"{files} {name}")
            for files in ("*.nbi", "*.nbc")
            for name, damage in DAMAGE.items()
        ),
        pytest.param(
            "*.nbc", lambda data: data.replace(TAG.to_bytes(8, "little"), bytes(8)), id="wrong code"
        ),
    ],
)
def test_a_damaged_kernel_is_compiled_again_and_kept(start, files, damage):
    assert (start(), start()) == (True, False)
    (ready := cache_folder() / "ready").touch()
    (file,) = cache_folder().rglob(files)
    file.write_bytes(damage(file.read_bytes()))
    assert (start(), start()) == (True, False)
    assert not ready.exists()
