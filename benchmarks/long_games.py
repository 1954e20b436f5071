"""Ten times the rounds should cost ten times as much to replay, import or show.

python -m benchmarks.long_games
"""

import gc
import time
import timeit
from collections.abc import Callable
from functools import partial

from ohhell import Record
from ohhell.services.table import Table
from ohhell.sheets import read_games, write_games
from tests.support import long_games

FEW, MANY = 100, 1000
TRIES = 7


def jobs(rounds: int) -> dict[str, Callable[[], object]]:
    record = long_games.replayed(Table, long_games.table_log(rounds)).record()
    files = {f"our own {kind}": write_games([record], kind) for kind in ("json", "csv", "xlsx")}
    files["a long csv"] = as_rows(record)
    return long_games.jobs(rounds) | {
        f"import {name}": partial(read_games, data, f"game.{name.split()[-1]}")
        for name, data in files.items()
    }


def as_rows(record: Record) -> bytes:
    keys = ("round", "player", "cards", "bid", "tricks", "points")
    rows = [keys, *([row[key] for key in keys] for row in record.sheet.rows())]
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


def seconds(job: Callable[[], object], times: int) -> float:
    return timeit.timeit(job, "gc.enable()", time.process_time, times, {"gc": gc}) / times


def main() -> None:
    few, many = jobs(FEW), jobs(MANY)
    gc.freeze()  # The games made ready for the other jobs are not this one's to sweep.
    for name in few:
        tries = [(seconds(few[name], MANY // FEW), seconds(many[name], 1)) for _ in range(TRIES)]
        short, long = map(min, zip(*tries, strict=True))
        print(f"{name}: {1000 * short:.1f} ms, then {1000 * long:.1f} ms: {long / short:.1f} times")


if __name__ == "__main__":
    main()
