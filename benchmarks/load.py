"""The server under load, on loopback, with the clients on the same two cores.

python -m benchmarks.load [flat_out] [thinking] [greedy] [crowd]
"""

import asyncio
import json
import re
import resource
import secrets
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from functools import partial
from random import Random

import psutil

from benchmarks.support.greedy_guest import greedy_guest
from benchmarks.support.wire import Http, Socket
from ohhell.bots.warm_up import compile_engine
from tests.support.postgres import free_port
from tests.support.server import Server

VERSION = re.compile(rb'"version":(\d+)')
PATIENCE_SECONDS = 480
CLIENTS = 32

Client = Callable[[], Awaitable[object]]


def a_move(view: dict) -> dict:
    move = view["position"]["legal"][0]
    return {"id": secrets.token_hex(8), "type": "move", "turn": view["turn"], "move": move}


async def seat_four(http: Http, device: str = "") -> tuple[str, list[str], dict]:
    """A game of ten-card rounds, so that every move is one of a big hand's."""
    host = await http.post("/api/tables", {"name": "Ann", "rules": {"schedule": [10] * 19}}, device)
    tokens = [host["token"]]
    for name in ("Ben", "Cy", "Di"):
        tokens += [
            (await http.post("/api/join", {"code": host["code"], "name": name}, device))["token"]
        ]
    path = f"/api/tables/{host['id']}"
    view = await http.post(f"{path}/commands", {"id": "0", "type": "start"}, device or tokens[0])
    return path, tokens, view


class LiveTable:
    """Four sockets. Each move is timed until it has reached each of the other seats."""

    async def open(self, port: int) -> "LiveTable":
        self.http, self.delays, self.sockets = Http(port), [], []
        self.path, self.tokens, view = await seat_four(self.http)
        self.http.close()
        self.version, self.mover, self.sent = view["version"], None, 0.0
        self.unheard, self.all_heard = {0, 1, 2, 3}, asyncio.Event()
        for seat, token in enumerate(self.tokens):
            socket = partial(Socket, f"{self.path}/live", token, partial(self.hear, seat))
            _, protocol = await asyncio.get_running_loop().create_connection(
                socket, "127.0.0.1", port
            )
            self.sockets.append(protocol)
        await self.all_heard.wait()
        return self

    def hear(self, seat: int, view: bytes) -> None:
        if int(VERSION.search(view)[1]) < self.version or seat not in self.unheard:
            return
        if self.mover not in (None, seat):
            self.delays.append(time.perf_counter() - self.sent)
        if b'"turn":"' in view:
            self.due = seat, view
        self.unheard.remove(seat)
        if not self.unheard:
            self.all_heard.set()

    async def play(self, moves: int, every: float, after: float = 0) -> list[float]:
        self.delays, start = [], time.perf_counter() + after
        for number in range(moves):
            await asyncio.sleep(start + number * every - time.perf_counter())
            self.mover, view = self.due[0], json.loads(self.due[1])
            self.version, self.unheard = view["version"] + 1, {0, 1, 2, 3}
            self.all_heard.clear()
            self.sent = time.perf_counter()
            await self.http.post(f"{self.path}/commands", a_move(view), self.tokens[self.mover])
            await asyncio.wait_for(self.all_heard.wait(), 30)
        assert len(self.delays) == 3 * moves, "An update was lost."
        return self.delays


def percentiles(delays: list[float]) -> str:
    cuts = statistics.quantiles(delays, n=100)
    return f"50th percentile {1000 * cuts[49]:.1f} ms, 99th {1000 * cuts[98]:.1f} ms"


async def crowd(server: Server, count: int = 1000, moves: int = 20) -> None:
    tables, rng = [await LiveTable().open(server.port) for _ in range(count)], Random(0)
    process = psutil.Process(server.process.pid)
    process.cpu_percent()
    played = await asyncio.gather(*(each.play(moves, 3, rng.uniform(0, 3)) for each in tables))
    delays = [delay for table in played for delay in table]
    print(f"{count} tables, {count * moves} moves, none lost:", percentiles(delays))
    print(
        f"  in {process.memory_info().rss / 1e6:.0f} MB and {process.cpu_percent():.0f}% of a core"
    )


async def keep_masters_busy(port: int, seen: list[bytes]) -> None:
    """One person moves at once, since a table of bots alone would pause."""
    http, views = Http(port), asyncio.Queue[bytes]()
    body = {"name": "Ann", "bots": ["master"] * 3, "start": True, "rules": "oh-heck"}
    made = await http.post("/api/tables", body)
    path = f"/api/tables/{made['id']}"
    socket = partial(Socket, f"{path}/live", made["token"], views.put_nowait)
    await asyncio.get_running_loop().create_connection(socket, "127.0.0.1", port)
    while True:
        seen.append(view := await views.get())
        if b'"turn":"' in view:
            await http.post(f"{path}/commands", a_move(json.loads(view)), made["token"])


async def thinking(server: Server) -> None:
    compile_engine()
    alone = await (await LiveTable().open(server.port)).play(400, 0.025)
    seen: list[bytes] = []
    busy = [asyncio.create_task(keep_masters_busy(server.port, seen)) for _ in range(10)]
    await asyncio.sleep(5)
    before = len(seen)
    beside = await (await LiveTable().open(server.port)).play(400, 0.025)
    moves = len(seen) - before
    assert all(each.cancel() for each in busy), "A table of masters stopped."
    print("one table alone:", percentiles(alone))
    print(f"beside ten tables of masters, which made {moves} moves:", percentiles(beside))
    print(f"  {statistics.median(beside) / statistics.median(alone):.2f} times the median")


async def greedy(server: Server) -> None:
    """Under the limits as they come, until the guest has had a print, advice and an import."""

    async def game() -> list[float]:
        return await (await LiveTable().open(server.port)).play(800, 0.02)

    compile_engine()
    quiet, beside = await game() + await game() + await game(), []
    with greedy_guest(server) as guest:
        gives_up = time.monotonic() + PATIENCE_SECONDS
        while not guest.has_been_served() and time.monotonic() < gives_up:
            beside += await game()
    quiet_cut, beside_cut = (statistics.quantiles(each, n=100)[98] for each in (quiet, beside))
    print(f"one table alone, {len(quiet) // 3} moves:", percentiles(quiet))
    print(f"beside a greedy guest, {len(beside) // 3} moves:", percentiles(beside))
    print(f"  {beside_cut / quiet_cut:.2f} times the 99th; the slowest took {max(beside):.2f} s")
    print(*guest.report, sep="\n")
    if not guest.has_been_served():
        print("  The guest's work never finished, so this run is incomplete. Is the machine busy?")


async def rate(clients: list[Client], seconds: float) -> float:
    async def repeat(client: Client) -> int:
        done = 0
        while time.perf_counter() - start < seconds:
            await client()
            done += 1
        return done

    start = time.perf_counter()
    return sum(await asyncio.gather(*map(repeat, clients))) / (time.perf_counter() - start)


async def movers(server: Server) -> list[Client]:
    async def mover() -> Client:
        """One device holds all four seats, so that each answer names the next move."""
        http, device = Http(server.port), secrets.token_urlsafe(32)
        path, _, view = await seat_four(http, device)

        async def move() -> None:
            nonlocal view
            view = await http.post(f"{path}/commands", a_move(view), device)

        return move

    return [await mover() for _ in range(CLIENTS)]


@contextmanager
def bare_writers(folder: str) -> Iterator[list[Client]]:
    port, module = free_port(), "benchmarks.support.bare_route"
    with subprocess.Popen([sys.executable, "-m", module, f"{folder}/bare", str(port)]) as peer:
        try:
            time.sleep(3)
            yield [partial(Http(port).post, "/", {"id": "a"}) for _ in range(CLIENTS)]
        finally:
            peer.kill()


async def rates_in_turn(*rivals: list[Client]) -> list[list[float]]:
    """By turn, each rival's rate. The turns are short, since the machine's speed wanders."""
    return [[await rate(clients, 0.5) for clients in rivals] for _ in range(24)]


async def flat_out(server: Server) -> None:
    with bare_writers(server.folder) as bare:
        turns = await rates_in_turn(await movers(server), bare)
    moves, writes = map(statistics.median, zip(*turns, strict=True))
    print(f"flat out: {moves:.0f} moves a second, and a bare route {writes:.0f}")
    print(f"  {moves / writes:.2f} times the bare route")


def main(*names: str) -> None:
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 65_536), most_files))
    for part in (flat_out, thinking, greedy, crowd):
        if part.__name__ in names or not names:
            with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
                if part is not greedy:
                    server.lift_limits()
                asyncio.run(part(server))


if __name__ == "__main__":
    main(*sys.argv[1:])
