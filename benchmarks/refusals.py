"""No small input has a great cost: each of these is settled within 2 s and 150 MB.

python -m benchmarks.refusals

A command is charged all its time and memory. A request is charged its wait, and what it adds to
the peak of a fresh server, and of the worker too where that is who refuses. For Linux.
"""

import base64
import json
import os
import select
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, suppress
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import NamedTuple

import psutil
from websockets.exceptions import InvalidStatus

from benchmarks.support.greedy_guest import CROWD, LARGE_HAND, LARGE_SHEET, imported, long_games
from ohhell import Rules
from ohhell.formats.rules_toml import rules_toml
from tests.support import OHHELL
from tests.support.server import Server, bearer, until

MOST_SECONDS, MOST_MEGABYTES = 2, 150
FLOOD = 100

COSTLY_TOML = {
    "one key of 24,000 parts": "a." * 23_999 + "a = 1",
    "a megabyte of tables": "".join(f"[a{number}.b.c.d]\n" for number in range(60_000)),
    "a number of 900,000 digits": "top = 0x" + "f" * 900_000,
}
STEEP = Rules().replace(deck=2, scoring={"made": {"points": 1, "per_bid": 500}})
UNLIKELY = {"card": "AC", "players": 10, "bids": [1] * 9, "scores": [50] * 9 + [600]}


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    outcome: str


def peak(pid: int) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1000


def command(*arguments: object) -> Cost:
    start, words = time.perf_counter(), [*OHHELL, *map(str, arguments)]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as process:
        said = process.stdout.read().decode()
        _, _, usage = os.wait4(process.pid, 0)
    return Cost(time.perf_counter() - start, usage.ru_maxrss / 1000, said.partition("\n")[0])


def request(server: Server, path: str, body: object) -> Cost:
    process, start = psutil.Process(server.process.pid), time.perf_counter()
    before, answer = peak(process.pid), server.post(path, body).json()
    added = sum(peak(each.pid) for each in (process, *process.children())) - before
    return Cost(time.perf_counter() - start, added, answer.get("detail") or answer["reason"])


def flood(server: Server, paths: list[str], body: object, token: dict | None = None) -> Cost:
    """All at once, and timed to the last refusal of the first few seconds."""
    headers = {"Content-Type": "application/json", **(token or server.owner)}
    body = json.dumps(body) if isinstance(body, dict) else body
    before, sent, waits, reason = peak(server.process.pid), {}, [], "Nothing was refused."
    with ExitStack() as stack:
        for path in paths:
            connection = stack.enter_context(closing(HTTPConnection("127.0.0.1", server.port)))
            connection.request("GET" if body is None else "POST", path, body, headers)
            sent[connection.sock] = connection, time.perf_counter()
        end = time.perf_counter() + 3 * MOST_SECONDS
        while sent and time.perf_counter() < end:
            for ready in select.select(sent, [], [], 0.1)[0]:
                connection, start = sent.pop(ready)
                if (answer := connection.getresponse()).status == 429:
                    waits.append(time.perf_counter() - start)
                    reason = json.load(answer)["detail"]
        added = peak(server.process.pid) - before
    return Cost(max(waits, default=float("inf")), added, f"{len(waits)} times: {reason}")


def reviews(server: Server) -> Cost:
    paths = [f"{game}/review" for game in imported(server, "a.json", long_games())]
    refused = next(path for path in paths if server.post(path, headers=server.owner).is_error)
    return flood(server, [refused] * 4, b"")


def long_pad(server: Server) -> Cost:
    made = server.post("/api/pads", {"players": CROWD, "decks": 2}).json()
    path, keeper = f"/api/pads/{made['id']}", bearer(made["token"])
    longest = {"id": "1", "type": "schedule", "edition": 1, "to_come": [1] * 1000}
    assert server.post(f"{path}/commands", longest, headers=keeper).is_success
    return flood(server, [path] * FLOOD, None, keeper)


def imports(server: Server) -> Cost:
    return flood(server, ["/api/history/import?name=a.csv"] * 10, b"Ann,1,2\n" * 2_400_000)


def spectators(server: Server) -> Cost:
    """Timed from the socket that is refused until a player has one."""
    ann, before = server.create(), peak(server.process.pid)
    spectator = server.join(ann)
    with ExitStack() as sockets:
        with suppress(InvalidStatus):
            for count in range(1000):  # noqa: B007
                start = time.perf_counter()
                sockets.enter_context(spectator.live())
        sockets.enter_context(ann.live()).recv()
        seconds, added = time.perf_counter() - start, peak(server.process.pid) - before
    return Cost(seconds, added, f"Refused after {count}, and a player is let in.")


def killed_arena() -> Cost:
    """Timed until its workers have gone."""
    words = [*OHHELL, "arena", "steady", "random", "--games", "5000", "--workers", "2"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, stderr=subprocess.STDOUT) as arena:
        children = psutil.Process(arena.pid).children
        until(lambda: sum(each.cpu_times().user > 1 for each in children()) == 2)
        start = time.perf_counter()
        arena.kill()
        arena.communicate(timeout=60)  # The workers hold this pipe for as long as they live.
    return Cost(time.perf_counter() - start, 0, "Its workers have ended.")


def costs(folder: Path) -> Iterator[tuple[str, Cost]]:
    rules = folder / "rules.toml"
    for name, text in COSTLY_TOML.items():
        rules.write_text(text)
        yield f"rules with {name}", command("odds", "--table", "--rules", rules)
    rules.write_text(rules_toml(STEEP))
    bids, scores = (",".join(map(str, UNLIKELY[key])) for key in ("bids", "scores"))
    question = "AC", "--players", 10, "--bids", bids, "--scores", scores, "--rules", rules
    yield "odds after unlikely bids", command("odds", *question)
    yield "a killed arena", killed_arena()

    file = {"base64": base64.b64encode(COSTLY_TOML["one key of 24,000 parts"].encode()).decode()}
    odds = UNLIKELY | {"rules": STEEP.to_dict()}
    for name, ask in {
        "those rules, uploaded": partial(request, path="/api/rules/read", body=file),
        "those odds, by request": partial(request, path="/api/odds", body=odds),
        "large sheets": partial(flood, paths=["/api/pads/blank.pdf"] * FLOOD, body=LARGE_SHEET),
        "advice": partial(flood, paths=["/api/advice"] * FLOOD, body=LARGE_HAND),
        "long reviews": reviews,
        "views of a long pad": long_pad,
        "the largest imports": imports,
        "spectators' sockets": spectators,
    }.items():
        with Server(tempfile.mkdtemp(dir=folder)) as server:
            yield name, ask(server)


def main() -> None:
    over = []
    with tempfile.TemporaryDirectory() as folder:
        for name, (seconds, megabytes, outcome) in costs(Path(folder)):
            print(f"{name}: {seconds:.2f} s, {megabytes:.0f} MB\n  {outcome}", flush=True)
            if seconds > MOST_SECONDS or megabytes > MOST_MEGABYTES:
                over.append(name)
    if over:
        sys.exit(f"Over {MOST_SECONDS} s or {MOST_MEGABYTES} MB: {'; '.join(over)}")


if __name__ == "__main__":
    main()
