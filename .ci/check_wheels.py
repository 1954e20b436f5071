"""Resolves what `run.py` installs on each kind of computer, with no compiler: wheels only."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EVERY_PYTHON = ("3.11", "3.12", "3.13", "3.14", "3.15")
GAME, GAME_AND_TESTS = [], ["--extra", "test"]
# docs/index.md tells users the same. Numba's wheels set each of the shorter ranges.
SUPPORTED = {
    "x86_64-apple-darwin": (("3.11", "3.12", "3.13"), GAME_AND_TESTS),
    "aarch64-apple-darwin": (EVERY_PYTHON, GAME_AND_TESTS),
    "x86_64-pc-windows-msvc": (EVERY_PYTHON, GAME_AND_TESTS),
    "aarch64-pc-windows-msvc": (("3.12", "3.13", "3.14"), GAME),
}


def resolves(platform: str, python: str, extras: list[str]) -> bool:
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", "pyproject.toml", *extras]
    command += ["--constraints", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-platform", platform, "--python-version", python]
    return not subprocess.run(command, cwd=ROOT, stdout=subprocess.DEVNULL).returncode


def main() -> None:
    systems = [
        (platform, python, extras)
        for platform, (pythons, extras) in SUPPORTED.items()
        for python in pythons
    ]
    with ThreadPoolExecutor(4) as pool:  # Nearly all the time goes on waiting for the registry.
        resolved = pool.map(lambda system: resolves(*system), systems)
    lacking = [
        f"Python {python} on {platform}"
        for (platform, python, _), found in zip(systems, resolved, strict=True)
        if not found
    ]
    if lacking:
        sys.exit(f"Wheels are missing for {', '.join(lacking)}.")
    print("Every dependency has wheels for macOS and Windows.")


if __name__ == "__main__":
    main()
