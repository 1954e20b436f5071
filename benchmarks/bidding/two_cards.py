"""The two-card chart against a recount through `core` and the public bot, and its time.

python -m benchmarks.bidding.two_cards [DEALS]
"""

import subprocess
import sys
import tempfile
import time
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev

from ohhell import Rules
from ohhell.bidding.two_card_question import TwoCardQuestion
from ohhell.bidding.two_card_simulation import simulate_chart
from tests.bidding.recount import Table

SMALL_DECK, TURNED = Rules(deck=12), "JS"
"""With 24 cards, every deal for two can be played."""


def compare(rules: Rules, players: int, seat: int, deals: int | None) -> str:
    turned, table, rng = None if deals else TURNED, Table(rules, players, seat), Random(9001)
    cells = simulate_chart(TwoCardQuestion.of(rules, [players], seat, turned)).cells
    gaps, within, lost, beaten, played = [], 0, [], 0, 0
    for cell in cells:
        rounds = table.some_deals(cell, deals, rng) if deals else table.every_deal(cell, turned)
        found = table.recount(cell, rounds)
        gaps.append(100 * (cell.chance - found.chance))
        within += abs(cell.chance - found.chance) <= hypot(cell.error, found.error if deals else 0)
        lost.append(found.lost)
        beaten += any(is_clearly_more(each, found.points) for each in found.rival_points)
        played += len(found.points)
    bids = (
        f"another bid clearly better in {beaten}"
        if deals
        else f"not the best bid in {sum(map(bool, lost))}, by at most {max(lost):.2f} points"
    )
    return (
        f"{played:,} deals: {within} of {len(cells)} chances within the error, mean gap "
        f"{fmean(gaps):+.2f} ± {1.96 * stdev(gaps) / sqrt(len(gaps)):.2f}, "
        f"largest {max(map(abs, gaps)):.1f}; {bids}"
    )


def is_clearly_more(points: list[float], other: list[float]) -> bool:
    gaps = [one - two for one, two in zip(points, other, strict=True)]
    return fmean(gaps) > 1.96 * stdev(gaps) / sqrt(len(gaps))


def seconds(*options: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "ohhell", "chart", *options, "-o", f"{folder}/chart.pdf"]
        start = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        return time.perf_counter() - start


def main(deals: str = "500") -> None:
    for seat in (0, 1):
        print(f"2 players, seat {seat}, counted:", compare(SMALL_DECK, 2, seat, None), flush=True)
    for players, seat in ((2, 0), (3, 0), (3, 2)):
        found = compare(Rules(), players, seat, int(deals))
        print(f"{players} players, seat {seat}, sampled:", found, flush=True)
    for seat in ("0", "3"):
        taken = seconds("--cards", "2", "--players", "4", "--seat", seat)
        print(f"the command, for 4 players and seat {seat}: {taken:.1f} s")
    print(f"the command, for the whole guide: {seconds('--guide'):.1f} s")


if __name__ == "__main__":
    main(*sys.argv[1:])
