"""This checkout against another, taking turns so that both meet the same machine.

python -m benchmarks.side_by_side OTHER    a checkout, installed in its own .venv
"""

import asyncio
import compileall
import re
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from benchmarks.load import bare_writers, movers, rates_in_turn
from tests.support.server import Server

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
}


def figure(checkout: Path, arguments: list[str], pattern: str) -> float:
    command = [checkout / ".venv/bin/python", *arguments]
    found = re.search(pattern, subprocess.check_output(command, cwd=checkout, text=True))
    assert found, arguments
    return float(found[1])


async def moves(checkouts: Sequence[Path]) -> list[list[float]]:
    """By turn, each server's moves a second as a multiple of the bare route's."""
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        rivals = [running.enter_context(bare_writers(folder))]
        for number, checkout in enumerate(checkouts):
            server = Server(f"{folder}/{number}")
            server.program = [checkout / ".venv/bin/python", "-m", "ohhell"]
            running.enter_context(server).lift_limits()
            rivals.append(await movers(server))
        return [[each / bare for each in rates] for bare, *rates in await rates_in_turn(*rivals)]


def report(name: str, turns: list[list[float]]) -> None:
    here, there = map(statistics.median, zip(*turns, strict=True))
    low, ratio, high = statistics.quantiles(ours / theirs for ours, theirs in turns)
    print(f"{name}: {here:.3g} here and {there:.3g} there", end=": ")
    print(f"{ratio:.2f} times, with quartiles {low:.2f} and {high:.2f}")


def main(other: str) -> None:
    checkouts = Path(__file__).parents[1], Path(other).resolve()
    for checkout in checkouts:
        compileall.compile_dir(checkout / "src", quiet=1)
    report("moves, times the bare route", asyncio.run(moves(checkouts)))
    for name, how in FIGURES.items():
        report(name, [[figure(each, *how) for each in checkouts] for _ in range(TURNS)])


if __name__ == "__main__":
    main(*sys.argv[1:])
