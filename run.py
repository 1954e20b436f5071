"""Sets ohhell up in .venv, where it needs nothing but Python, and runs it.

python run.py            the game, in your browser
python run.py play       or any other ohhell command
python run.py test       the tests; further arguments go to pytest
"""

import hashlib
import os
import platform
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
NEED_THEIR_EXTRA = ("site", "train")


def install(extras: str) -> None:
    """Install the project with these extras, unless that is done and nothing has changed."""
    pins = ROOT / "constraints.txt"
    recipe = bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes() + pins.read_bytes()
    wanted = hashlib.sha256(recipe).hexdigest()
    stamp = VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting up. This takes a minute or two, the first time only.", file=sys.stderr)
    if not PYTHON.exists() or subprocess.run([PYTHON, "-m", "pip"], capture_output=True).returncode:
        venv.create(VENV, with_pip=True, clear=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "-qq", "-c", pins.name, "-e", f".{extras}"]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("The set-up failed, for the reason above. It needs the internet, once.")
    stamp.write_text(wanted)


def become(*arguments: str) -> None:
    """Hand over to Python in .venv, so that signals go straight to it."""
    command = [str(PYTHON), *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.run(command).returncode)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("ohhell needs Python 3.11 or later. Get it from python.org.")
    if (sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14):
        sys.exit("On an Intel Mac, ohhell needs Python 3.11 to 3.13. Get 3.13 from python.org.")
    if arguments[:1] != ["test"]:
        install("".join(f"[{each}]" for each in arguments[:1] if each in NEED_THEIR_EXTRA))
        become("-m", "ohhell", *arguments)
    install("[test]")
    os.chdir(ROOT)
    subprocess.run([PYTHON, "-m", "tests.support.chromium"])
    workers = min(4, (os.cpu_count() or 1) + 1)  # A browser test spends much of its time waiting.
    become("-m", "pytest", "-n", str(workers), "--dist", "worksteal", *arguments[1:])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
