"""Ten times the games should cost about ten times the time, and the history page no more at all.

python -m benchmarks.history
"""

import os
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from random import Random

from ohhell import Rules
from tests.support import OHHELL
from tests.support.games import NAMES
from tests.support.server import Server


def write_sheet(path: Path, games: int) -> None:
    """A row per player per round, for four of eight people in games of ten rounds."""
    rng, rules = Random(games), Rules(schedule="down")
    with path.open("w") as file:
        file.write("Game,Player,Round,Cards,Bid,Won,Points\n")
        for game in range(1, games + 1):
            names = rng.sample(NAMES[:8], 4)
            for number, cards in enumerate(rules.hand_sizes(4), 1):
                winners = rng.choices(names, k=cards)
                for name in names:
                    took = winners.count(name)
                    bid = took if rng.random() < 0.6 else rng.randint(0, cards)
                    points = rules.scoring.points(cards, bid, took)
                    file.write(f"{game},{name},{number},{cards},{bid},{took},{points}\n")


def cost(*arguments: object) -> tuple[float, float]:
    """A command's processor seconds, and its peak megabytes."""
    process = subprocess.Popen([*OHHELL, *map(str, arguments)], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000


def measure(games: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        write_sheet(sheet := Path(folder, "games.csv"), games)
        costs = {"import": cost("import", sheet, "--yes", "--data", folder)}
        costs["stats"] = cost("stats", "--json", "--data", folder)
        costs["people"] = cost("history", "--people", "--data", folder)
        with Server(folder) as server:
            seconds = []
            for _ in range(21):
                start = time.perf_counter()
                assert server.get("/api/history", headers=server.owner).json()["next"]
                seconds.append(time.perf_counter() - start)
        return costs | {"history page": (statistics.median(seconds), 0)}


def main() -> None:
    few, many = measure(1_000), measure(10_000)
    for name, (seconds, megabytes) in many.items():
        memory = f", {megabytes:.0f} MB" if megabytes else ""
        before = few[name][0]
        print(f"{name}: {before:.3f} s, then {seconds:.3f} s: {seconds / before:.1f} times{memory}")


if __name__ == "__main__":
    main()
