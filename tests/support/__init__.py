"""What the tests share."""

import importlib
import os
import platform
import subprocess
import sys
from pathlib import Path

import pytest

SAMPLES = Path(__file__).parents[1] / "samples"
OHHELL = [sys.executable, "-m", "ohhell"]


def missing(what):
    """Outside CI, say what was left out. In CI nothing may be."""
    if os.environ.get("CI"):
        pytest.fail(f"{what} is missing")
    pytest.skip(f"left out: {what} is missing")


def released_for_this_python(module):
    """The module, unless pyproject.toml leaves it out here because its makers do."""
    has_spiel = sys.platform == "linux" or (sys.platform, platform.machine()) == ("darwin", "arm64")
    if sys.version_info >= (3, 15) or (module == "pyspiel" and not has_spiel):
        pytest.skip(f"left out: {module} has no release for this Python", allow_module_level=True)
    return importlib.import_module(module)


def ohhell(*arguments, typed="", **environment):
    return subprocess.run(
        [*OHHELL, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", "COLUMNS": "100", **environment},
        timeout=300,
    )


def refusal(*arguments, **options):
    """The one message with which a command turns its input down."""
    result = ohhell(*arguments, **options)
    assert (result.returncode, result.stdout) == (2, ""), result.stderr
    assert "Traceback" not in result.stderr
    return result.stderr
