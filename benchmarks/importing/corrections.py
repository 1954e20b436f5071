"""How long a correction takes to come back from the server, in a file of 100 games.

python -m benchmarks.importing.corrections
"""

import json
import statistics
import tempfile
import time
from random import Random

from ohhell import Rules
from tests.sheets.made_up import files, layouts
from tests.sheets.made_up.games import House, play
from tests.sheets.made_up.languages import LANGUAGES
from tests.support.history import OwnServer

GAMES = 100


def tables(layout) -> list[list]:
    """Four players, in the 19 rounds of a family game."""
    rng, english, cards = Random(0), LANGUAGES["English"], list(Rules().hand_sizes(4))
    names, words = english.names.split(",")[:4], english.headings(rng)
    games = (play(rng, House(), names, cards) for _ in range(GAMES))
    return [layout(Random(1), game, ["bid", "tricks", "total"], words) for game in games]


def main() -> None:
    wide, long = tables(layouts.wide), tables(layouts.long)
    forms = {
        "a CSV with a row for each round": files.as_csv([r for t in wide for r in (*t, [])]),
        "a CSV with a row for each player": files.as_csv([r for t in long for r in (*t, [])]),
        "a workbook with a tab for each game": files.as_xlsx(*wide),
    }
    with tempfile.TemporaryDirectory() as folder, OwnServer(folder) as server:
        server.lift_limits()
        for form, data in forms.items():
            seconds = []
            for number in range(8):
                cell = {"tab": 0, "row": 3, "column": 4, "text": str(number)}
                start = time.perf_counter()
                assert server.preview(data, choices=json.dumps({"cells": [cell]}))["count"] == GAMES
                seconds.append(time.perf_counter() - start)
            first, *later = seconds
            print(f"{form}: {first:.2f} s at first, then {statistics.median(later):.2f} s")


if __name__ == "__main__":
    main()
