"""The time and memory of `ohhell odds` from a cold start, against `python -c pass`.

python -m benchmarks.odds
"""

import compileall
import resource
import statistics
import subprocess
import sys
import time
from pathlib import Path

ODDS = [sys.executable, "-m", "ohhell", "odds"]
LAST_OF_TEN = [*ODDS, "KS", "--players", "10", "--turned", "8S", "--bids"]
COMMANDS = {
    "python -c pass": [sys.executable, "-c", "pass"],
    "depth 1": [*ODDS, "5D", "--players", "4", "--lead"],
    "depth 2, nine 0s": [*LAST_OF_TEN, "0,0,0,0,0,0,0,0,0"],
    "depth 2, two 1s": [*LAST_OF_TEN, "0,0,1,0,0,0,0,1,0"],
    "depth 2, nine 1s": [*LAST_OF_TEN, "1,1,1,1,1,1,1,1,1"],
}


def seconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - start


def main() -> None:
    compileall.compile_dir(Path(__file__).parents[1] / "src", quiet=1)  # As pip does.
    runs = [{name: seconds(command) for name, command in COMMANDS.items()} for _ in range(15)]
    median = {name: statistics.median(run[name] for run in runs) for name in COMMANDS}
    for name, taken in median.items():
        peer = "depth 1" if name.startswith("depth 2") else "python -c pass"
        print(f"{name}: {taken * 1000:.0f} ms, {taken / median[peer]:.1f} times {peer}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1000:.0f} MB")


if __name__ == "__main__":
    main()
