"""Play never waits behind other work, and no crowd shuts a player out."""

import json
import select
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support.server import Server, bearer, heard, until

CROWD = [f"Player {number}" for number in range(20)]
LARGE_SHEET = {"players": CROWD, "rules": {"schedule": [2] * 200}}
SMALL_SHEET = {"players": ["Ann", "Ben"], "rules": {"schedule": [1]}}
QUESTION = {"hand": ["AS", "2C"], "players": 3}
SHEET = "Player,Round,Cards,Bid,Won\nAnn,1,2,1,1\nBen,1,2,0,1\nAnn,2,1,1,1\nBen,2,1,1,0\n"


@pytest.fixture
def fresh(tmp_path):
    """With the limits as they come, and no workers yet."""
    with Server(tmp_path) as server:
        yield server


def workers_of(server):
    children = psutil.Process(server.process.pid).children()
    return {each for each in children if "spawn_main" in " ".join(each.cmdline())}


@contextmanager
def frozen(workers):
    """Whatever these are given takes as long as the block does."""
    assert workers
    for worker in workers:
        worker.suspend()
    try:
        yield
    finally:
        for worker in workers:
            worker.resume()


def asking(server, path, body=None, headers=None):
    """A request that is sent, and not waited for."""
    connection = HTTPConnection("127.0.0.1", server.port, timeout=200)
    headers = {"Content-Type": "application/json", **(headers or {})}
    connection.request("GET" if body is None else "POST", path, body and json.dumps(body), headers)
    return closing(connection)


def answered(connections):
    return [each for each in connections if select.select([each.sock], [], [], 0)[0]]


def new_pad(server, body):
    made = server.post("/api/pads", body).json()
    path, keeper = f"/api/pads/{made['id']}", bearer(made["token"])
    return path, keeper, server.get(path, headers=keeper).json()


def socket_to(server, path, headers):
    url = f"{server.url.replace('http', 'ws')}{path}/live"
    return connect(url, proxy=None, additional_headers=headers)


def test_dozens_of_large_sheets_are_refused_and_keep_nobody_waiting(fresh):
    ann = fresh.create(rules={"schedule": [2]}, chairs=3, start=True)
    with ExitStack() as stack:
        flood = [
            stack.enter_context(asking(fresh, "/api/pads/blank.pdf", LARGE_SHEET))
            for _ in range(48)
        ]
        refusal = until(lambda: answered(flood))[0].getresponse()
        assert refusal.status == 429
        assert json.load(refusal)["detail"].startswith("Prints: you have too many waiting.")
        assert int(refusal.headers["Retry-After"]) >= 1
        with frozen(until(lambda: workers_of(fresh))):
            ann.finish()
            until(lambda: len(answered(flood)) >= 44)
    # Their caller has hung up, so there is room again.
    until(lambda: fresh.post("/api/pads/blank.pdf", SMALL_SHEET).status_code == 200)


def test_a_family_behind_one_address_is_never_refused(fresh):
    def ask(phone, path, body):
        return fresh.post(path, body, headers=bearer(f"phone {phone}")).status_code

    wishes = [
        ("/api/pads/blank.pdf", SMALL_SHEET),
        ("/api/advice", QUESTION),
        ("/api/odds", {"players": 4, "card": "5S", "seat": 0}),
        ("/api/lessons/1", {}),
    ]
    assert not workers_of(fresh)
    with ThreadPoolExecutor(40) as pool:
        asked = [pool.submit(ask, phone, *wish) for phone in range(10) for wish in wishes]
    assert {each.result() for each in asked} == {200}


def test_bots_think_at_ordinary_priority_and_never_behind_advice(fresh):
    subprocess.run([sys.executable, "-m", "ohhell.bots.warm_up"], check=True)
    assert fresh.post("/api/advice", QUESTION).status_code == 200
    advisers = workers_of(fresh)
    with frozen(advisers), asking(fresh, "/api/advice", QUESTION):
        fresh.create(rules={"schedule": [1]}, bots=["expert", "expert"], start=True).finish()
        thinkers = workers_of(fresh) - advisers
    assert {each.nice() for each in thinkers} == {psutil.Process(fresh.process.pid).nice()}


def test_whatever_can_be_made_long_is_worked_on_outside_the_server(fresh):
    path = "/api/history/import?name=old.csv&save=true"
    imported = fresh.request("POST", path, content=SHEET, headers=fresh.owner).json()
    game = f"/api/history/games/{imported['games'][0]['id']}"
    long_pad, _, _ = new_pad(fresh, LARGE_SHEET)
    short_pad, _, _ = new_pad(fresh, SMALL_SHEET)
    paths = [game, f"{game}/export.csv", "/api/history/stats", "/api/history/export.json", long_pad]
    for number in range(21):
        fresh.post("/api/rules/saved", {"name": f"Ours {number}", "rules": {"top": 3}})
    paths += ["/api/rules", f"/api/qr.svg?text={'a' * 300}"]
    answers = [fresh.get(path, headers=fresh.owner).content for path in paths]
    with ExitStack() as stack:
        with frozen(workers_of(fresh)):
            asked = [stack.enter_context(asking(fresh, each, None, fresh.owner)) for each in paths]
            assert fresh.get(short_pad, headers=fresh.owner).status_code == 200
            assert fresh.get("/api/qr.svg", params={"text": fresh.owner_link}).status_code == 200
            assert answered(asked) == []
        assert [each.getresponse().read() for each in asked] == answers


def test_a_very_long_pad_looks_the_same_by_command_request_and_socket(server):
    path, keeper, view = new_pad(server, LARGE_SHEET)
    with socket_to(server, path, bearer(view["links"]["watch"])) as watching:
        command = {"id": "1", "type": "schedule", "edition": 1, "to_come": [1] * 1000}
        view = server.post(f"{path}/commands", command, headers=keeper).json()
        watched = heard(watching, lambda view: view["edition"] == 2)
    assert len(view["rounds"]) == 1000
    assert view == server.get(path, headers=keeper).json()
    assert watched == view | {"keeper": False, "links": {"watch": view["links"]["watch"]}}


@contextmanager
def every_socket(open_one):
    with ExitStack() as sockets:
        with pytest.raises(InvalidStatus):
            for _ in range(201):
                sockets.enter_context(open_one())
        yield


@pytest.mark.parametrize("hog", [None, "Ben"], ids=["spectator", "player"])
def test_nobodys_sockets_shut_a_player_out(server, hog):
    ann = server.create()
    with every_socket(server.join(ann, hog).live), ann.live() as live:
        assert heard(live)["you"]


def test_watchers_do_not_shut_a_scorekeeper_out(server):
    path, keeper, view = new_pad(server, SMALL_SHEET)
    with (
        every_socket(lambda: socket_to(server, path, bearer(view["links"]["watch"]))),
        socket_to(server, path, keeper) as live,
    ):
        assert heard(live)["keeper"]
