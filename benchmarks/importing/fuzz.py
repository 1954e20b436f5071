"""Feed the importer damaged files, and report any traceback or slow answer.

python -m benchmarks.importing.fuzz --minutes 10
"""

import argparse
import faulthandler
import io
import re
import sys
import tempfile
import time
import traceback
import zipfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from ohhell.core.errors import OhHellError
from ohhell.core.record import Record
from ohhell.core.rules.scoring import SCORINGS
from ohhell.formats.encoding import encoded
from ohhell.formats.import_choices import ROLES, ChosenCell, ChosenLine, ImportChoices
from ohhell.services.container import Services
from ohhell.services.history.previewing import preview
from ohhell.services.history.service import History
from ohhell.sheets import EXPORT_TYPES, read_games, write_games
from ohhell.sheets.files.opening import open_file
from tests.sheets.made_up.families import family_file
from tests.sheets.made_up.files import as_csv, zipped
from tests.support import SAMPLES

SLOW_SECONDS = 3
HUNG_SECONDS = 60
TOKENS = [
    *"0 1 2 3 -1 26 27 99999999999 1e99 1.5 NaN ² ٣ null true [] {} Bid Tricks Total Cards".split(),
    *"Round Player Date Game Dealer Ann =A1 #REF! 1/1 2/0=5 03/04/05 2026-13-45 XFD1048576".split(),
    *("", " ", '"', ",", ";", "\t", "\n", "\0", "<", "&", "Game 2", "Ann bid", "x" * 300),
]


def seeds() -> list[tuple[str, bytes]]:
    paths = [path for path in sorted((SAMPLES / "sheets").rglob("*.*")) if path.stem != "expected"]
    paths.append(SAMPLES / "record-format-1.json")
    found = [(path.name, path.read_bytes()) for path in paths]
    records = [read_games(data, name)[0].record for name, data in found]
    for file_type in EXPORT_TYPES:
        found += [(f"own.{file_type}", write_games(records[-n:], file_type)) for n in (1, 3)]
    return found


def made_up(rng: Random) -> bytes:
    """A family's file, with cells, rows and columns disturbed."""
    file = family_file(rng.random(), games=rng.choice([1, 1, 2]))
    if file.suffix == "json":
        return mutated(rng, file.data)
    rows = [list(row.texts) for row in open_file(file.data, "made").grids[0].rows]
    for _ in range(rng.choice([1, 1, 2, 5, 20])):
        at = rng.randrange(len(rows))
        column = rng.randrange(len(rows[at]) + 1)
        match rng.randrange(7):
            case 0:
                rows.insert(at, list(rng.choice(rows)))
            case 1:
                rows = [row[:column] + row[column + 1 :] for row in rows]
            case 2:
                rows = rng.choice([rows[at:], rows[: at + 1], rows[:at] + rows[at + 1 :] or rows])
            case 3:
                rows[at] = rows[at][:column]
            case _:
                rows[at][column : column + 1] = [rng.choice(TOKENS)]
    return as_csv(rows)


def mutated(rng: Random, data: bytes) -> bytes:
    if data.startswith(b"PK") and rng.random() < 0.9:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            parts = {name: archive.read(name) for name in archive.namelist()}
        (name,) = rng.choices(list(parts), [20 if "sheets/" in name else 1 for name in parts])
        return zipped(parts | {name: mutated(rng, parts[name])})
    for _ in range(rng.choice([1, 1, 2, 4, 10])):
        words = [match.span() for match in re.finditer(rb"\d+|\w+", data)]
        start = rng.randrange(len(data) + 1)
        end = start + rng.choice([0, 1, 5, 50, 500])
        if words and rng.random() < 0.7:
            (start, end), new = rng.choice(words), rng.choice(TOKENS).encode()
        else:
            new = rng.choice([b"", rng.randbytes(2), data[start:end] * rng.choice([2, 50])])
        data = data[:start] + new + data[end:]
    return data


def any_choices(rng: Random) -> ImportChoices:
    def lines() -> tuple[ChosenLine, ...]:
        roles, players = [*ROLES, "heading", "start", None], [None, None, "Ann", "Ben", " "]
        return tuple(
            ChosenLine(
                rng.choice([0, 0, 0, 1]), rng.randrange(9), rng.choice(roles), rng.choice(players)
            )
            for _ in range(rng.choice([0, 1, 2, 6]))
        )

    return ImportChoices(
        encoding=rng.choice([None] * 9 + ["cp1251", "utf-16"]),
        dates=rng.choice([None, "day-first", "month-first"]),
        scoring=rng.choice([None, rng.choice(list(SCORINGS))]),
        headings={rng.choice(TOKENS): rng.choice(ROLES)} if rng.random() < 0.1 else {},
        columns=lines(),
        rows=lines(),
        cells=(ChosenCell(0, rng.randrange(12), rng.randrange(9), rng.choice(TOKENS)),),
    )


def attempt(history: History, name: str, data: bytes, rng: Random) -> str:
    choices = any_choices(rng) if rng.random() < 0.4 else ImportChoices()
    if rng.random() < 0.3:
        encoded(preview(history, name, data, choices, game=rng.randrange(3)))
    try:
        games = read_games(data, name, choices=choices)
    except OhHellError:
        return "refused"
    for found in games:  # Whatever is accepted must be fit to store.
        assert Record.from_dict(found.record.to_dict()) == found.record
    return "read"


def main(history: History) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=1)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    rng = Random(options.seed)
    originals = seeds()
    outcomes: Counter[str] = Counter()
    seen, slowest = set(), 0.0
    deadline = time.monotonic() + 60 * options.minutes
    while time.monotonic() < deadline:
        name, data = rng.choice(originals)
        name, data = (name, mutated(rng, data)) if rng.random() < 0.5 else ("made", made_up(rng))
        faulthandler.dump_traceback_later(HUNG_SECONDS, exit=True)
        began, problem = time.process_time(), ""
        try:
            outcome = attempt(history, name, data, rng)
        except Exception:
            outcome, problem = "traceback", traceback.format_exc(-2)
        seconds = time.process_time() - began
        slowest = max(slowest, seconds)
        if seconds > SLOW_SECONDS:
            outcome, problem = "slow", f"{seconds:.1f} seconds"
        outcomes[outcome] += 1
        if problem and (kind := re.sub(r"\d+", "", problem)) not in seen:
            seen.add(kind)
            with tempfile.NamedTemporaryFile(suffix=f"-{name}", delete=False) as kept:
                kept.write(data)
            print(f"{kept.name}: {problem}", flush=True)
    print(f"{outcomes.total():,} inputs: {dict(outcomes)}. The slowest took {slowest:.2f} s.")
    return bool(seen)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, closing(Services(Path(folder))) as services:
        sys.exit(main(services.history))
