import subprocess
from contextlib import suppress

import psutil

from tests.support import OHHELL
from tests.support.server import until


def is_alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_the_workers_end_when_the_arena_is_killed(tmp_path):
    (tmp_path / "bot.py").write_text(
        "import os\n"
        "def choose(position):\n"
        f"    open(os.path.join({str(tmp_path)!r}, f'{{os.getpid()}}.pid'), 'w').close()\n"
        "    return position.legal[0]\n"
    )
    command = ["arena", tmp_path / "bot.py", "random", "--games", 5000, "--workers", 2]
    with subprocess.Popen([*OHHELL, *map(str, command)]) as arena:
        try:
            until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
            workers = psutil.Process(arena.pid).children()
        finally:
            arena.kill()
    try:
        until(lambda: not any(map(is_alive, workers)), 20)
    finally:
        for worker in filter(is_alive, workers):
            worker.kill()
