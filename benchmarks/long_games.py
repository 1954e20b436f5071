"""Ten times the rounds should cost ten times as much to replay, import or show.

python -m benchmarks.long_games
"""

import gc
import time
import timeit
from collections.abc import Callable

from tests.support.long_games import jobs

FEW, MANY = 100, 1000
TRIES = 7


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
