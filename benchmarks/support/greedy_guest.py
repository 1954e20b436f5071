"""One guest who asks for the heaviest of everything, and asks again as soon as they have it.

They have the owner's token, which importing needs, and a process of their own, so that their
work is not counted in the table's delays.
"""

import json
import multiprocessing
import os
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial
from http.client import HTTPConnection
from itertools import count, cycle
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil

from benchmarks.history import write_sheet
from ohhell import Game, Record, Rules, bot
from ohhell.bots import play_out
from ohhell.core.cards import SUITED
from ohhell.formats.records import LARGEST_FILE
from ohhell.services.runtime.workers import NICENESS
from tests.support.server import Server

ASKERS = 4
"""Of each kind, at once."""
PAUSE_SECONDS = 1
"""After a refusal, whatever `Retry-After` says."""
CROWD = [f"A player with a very long name, No. {number}" for number in range(20)]
LARGE_SHEET = {"players": CROWD, "decks": 2, "rules": {"schedule": [5] * 200}}
LARGE_HAND = {"players": 2, "hand": SUITED[::2], "rules": {"top": 26}}

Wish = tuple[str, bytes | None]
"""A path, and a body to post to it."""


def long_sheet() -> str:
    rows = (
        f'"{name}",{number},1,0,{int(seat == number % 20)}'
        for number in range(1, 1001)
        for seat, name in enumerate(CROWD)
    )
    return "\n".join(["Player,Round,Cards,Bid,Won", *rows])


def long_games() -> str:
    rng = Random(0)
    start = Game.start(Rules(schedule=(26,) * 200), ["Ann", "Ben"], rng)
    record = Record.of(play_out(start, [bot("random", 0)] * 2, rng)).to_dict()
    return json.dumps([record | {"id": f"long{number}"} for number in range(ASKERS)])


def largest_files(folder: Path) -> Callable[[], bytes]:
    """Each has other games in it, so that all of them must be stored."""
    write_sheet(path := folder / "largest.csv", 23_000)
    data, numbers = path.read_bytes(), count()
    data = data[: data.rindex(b"\n", 0, LARGEST_FILE)]
    return lambda: data.replace(b"Ann", b"A%02d" % (next(numbers) % 100))


def imported(server: Server, name: str, text: str) -> list[str]:
    path = f"/api/history/import?save=true&name={name}"
    answer = server.request("POST", path, content=text, headers=server.owner)
    assert answer.is_success, answer.text
    return [f"/api/history/games/{game['id']}" for game in answer.json()["games"]]


def wishes(server: Server) -> dict[str, Callable[[], Wish]]:
    (sheet,) = imported(server, "a.csv", long_sheet())
    games = imported(server, "a.json", long_games())
    largest_file = largest_files(Path(server.folder))
    prints = (
        (f"{sheet}/export.pdf", None),
        ("/api/pads/blank.pdf", json.dumps(LARGE_SHEET).encode()),
    )
    return {
        "prints": partial(next, cycle(prints)),
        "advice": lambda: ("/api/advice", json.dumps(LARGE_HAND).encode()),
        "reviews": partial(next, cycle((f"{game}/review", b"") for game in games)),
        "imports": lambda: ("/api/history/import?save=true&name=a.csv", largest_file()),
    }


def megabytes(server: psutil.Process) -> list[tuple[int, int]]:
    """Of it and each worker: with shared pages divided among their users, and counted in full."""
    sizes = []
    for process in (server, *server.children()):
        with suppress(psutil.NoSuchProcess):
            memory = process.memory_full_info()
            sizes.append((memory.pss // 10**6, memory.rss // 10**6))
    return sizes


def pester(server: Server, pipe, served) -> None:
    os.nice(NICENESS)  # A real guest's own work is done on their own machine.
    answers = {kind: (wish, Counter()) for kind, wish in wishes(server).items()}

    def ask(wish: Callable[[], Wish], outcomes: Counter) -> None:
        headers = server.owner | {"Content-Type": "application/json"}
        while True:
            path, body = wish()
            with closing(HTTPConnection("127.0.0.1", server.port)) as connection:
                connection.request("GET" if body is None else "POST", path, body, headers)
                answer = connection.getresponse()
                under_way = answer.read().endswith(b'"review":null}')
            outcomes["under way" if under_way else answer.status] += 1
            time.sleep(PAUSE_SECONDS * (answer.status == 429))

    for arguments in [*answers.values()] * ASKERS:
        threading.Thread(target=ask, args=arguments, daemon=True).start()
    pipe.send("asking")
    most = in_full = 0
    while not pipe.poll(0.5):
        divided, whole = map(sum, zip(*megabytes(psutil.Process(server.process.pid)), strict=True))
        most, in_full = max(most, divided), max(in_full, whole)
        # Storing an import, and passing on a large answer, come only at the end of the work.
        if all(answers[kind][1][200] for kind in ("prints", "advice", "imports")):
            served.set()
    report = [f"  answers to {kind}: {dict(outcomes)}" for kind, (_, outcomes) in answers.items()]
    memory = f"  the server and its workers: {most} MB at most (PSS), or {in_full} MB (RSS)"
    pipe.send([memory, *report])


class Guest(NamedTuple):
    has_been_served: Callable[[], bool]
    report: list[str]
    """It is given its lines when the guest has left."""


@contextmanager
def greedy_guest(server: Server) -> Iterator[Guest]:
    forking = multiprocessing.get_context("fork")
    (ours, theirs), served = forking.Pipe(), forking.Event()
    process = forking.Process(target=pester, args=(server, theirs, served), daemon=True)
    process.start()
    theirs.close()
    ours.recv()
    yield (guest := Guest(served.is_set, []))
    ours.send("stop")
    guest.report.extend(ours.recv())
    process.join()
