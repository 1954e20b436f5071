"""This checkout against another, taking turns so that both meet the same machine.

python -m benchmarks.side_by_side OTHER    a checkout, installed in its own .venv
"""

import re
import statistics
import subprocess
import sys
from pathlib import Path

TURNS = 5
ENGINE = "from benchmarks.engine import our_rate; print(max(our_rate(1) for _ in range(5)))"
GAMES = (
    "from benchmarks.basics import timed_game;"
    "print(1 / min(timed_game({level!r}, 5000)[0] for _ in range({games})))"
)
FIGURES = {
    "engine, deals a second": (["-c", ENGINE], r"(\S+)"),
    **{
        f"{level}, games a second": (["-c", GAMES.format(level=level, games=games)], r"(\S+)")
        for level, games in {"random": 20, "steady": 10, "expert": 5, "master": 1}.items()
    },
    "odds, times python -c pass": (["-m", "benchmarks.odds"], r"depth 1: .* (\S+) times"),
    "moves, times the bare route": (["-m", "benchmarks.load", "flat_out"], r"(\S+) times the bare"),
}


def figure(checkout: Path, arguments: list[str], pattern: str) -> float:
    command = [checkout / ".venv/bin/python", *arguments]
    found = re.search(pattern, subprocess.check_output(command, cwd=checkout, text=True))
    assert found, arguments
    return float(found[1])


def spread(figures: tuple[float, ...]) -> str:
    return f"{statistics.median(figures):.3g} ({min(figures):.3g} to {max(figures):.3g})"


def main(other: str) -> None:
    checkouts = Path(__file__).parents[1], Path(other).resolve()
    for name, how in FIGURES.items():
        turns = [[figure(each, *how) for each in checkouts] for _ in range(TURNS)]
        here, there = zip(*turns, strict=True)
        ratios = tuple(ours / theirs for ours, theirs in turns)
        print(f"{name}: here {spread(here)}, there {spread(there)}, ratio {spread(ratios)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
