import os
import re
import signal
import subprocess
from socket import create_connection

import httpx
import psutil
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.support import OHHELL
from tests.support.cloudflared import HOST, LINK, StandIn
from tests.support.server import Server, bearer, heard, until

SHARE = "/api/server/share"
OPEN_TO_STRANGERS = {
    "GET /healthz",
    "GET /api/server",
    "GET /api/server/share",
    "GET /api/tables",
    "GET /api/pads",
    "POST /api/join",
    "POST /api/watch",
    "POST /api/server/owner",
    "POST /api/tables/1/keys",
    "POST /api/pads/1/keys",
}


@pytest.fixture
def stand_in(tmp_path, monkeypatch):
    monkeypatch.setenv("TUNNEL_NAME", "the-owners-other-tunnel")
    return StandIn(tmp_path, monkeypatch)


def far_away(stand_in, address="203.0.113.7", **headers):
    """With the headers that Cloudflare gives a caller at this address."""
    headers = {"Host": HOST, "X-Forwarded-For": address, "X-Forwarded-Proto": "https", **headers}
    return httpx.Client(base_url=stand_in.door, headers=headers, trust_env=False, timeout=60)


def state_comes(server, state):
    return until(
        lambda: (now := server.get(SHARE, headers=server.owner).json())["state"] == state and now
    )


def printed(server, words):
    return next(line for line in server.process.stdout if words in line)


def is_gone(run):
    try:
        return psutil.Process(run["pid"]).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_stranger_can_only_show_an_invitation_and_a_friend_can_play(tmp_path, stand_in):
    with Server(tmp_path, "--share") as server:
        assert "can read all that passes" in printed(server, "Cloudflare")
        assert LINK in printed(server, "can join at")
        host, caller = server.create(), far_away(stand_in)
        cookie = caller.get("/api/server").headers["set-cookie"]
        assert "Secure" in cookie
        caller.headers["Cookie"] = cookie.partition(";")[0]

        reached = {
            f"{method.upper()} {path}"
            for pattern, methods in server.get("/openapi.json").json()["paths"].items()
            for method in methods
            if (path := re.sub(r"{\w+}", "1", pattern))
            and '"by_invitation"' not in caller.request(method, path).text
        }
        assert reached == OPEN_TO_STRANGERS
        assert caller.get("/").is_success and caller.get(SHARE).json()["stranger"]
        assert caller.get("/pages/%2e%2e/app.py").status_code == 404
        assert caller.get("/api/tables/1", headers=bearer("made up")).status_code == 403
        assert far_away(stand_in, Host="127.0.0.1").get("/").json()["code"] == "unknown_host"
        assert server.get("/", headers={"Host": HOST}).json()["code"] == "unknown_host"
        live = f"{stand_in.door.replace('http', 'ws').replace('127.0.0.1', HOST)}{host.path}/live"

        def socket():
            port = int(stand_in.door.rpartition(":")[2])
            own = create_connection(("127.0.0.1", port))
            return connect(live, sock=own, additional_headers={"Cookie": caller.headers["Cookie"]})

        with pytest.raises(InvalidStatus):
            socket()

        assert caller.post("/api/join", json={"code": host.code, "name": "Bo"}).is_success
        with socket() as watching:
            assert [each["name"] for each in heard(watching)["people"]] == ["Ann", "Bo"]
        assert caller.post("/api/tables", json={"name": "Bo"}).is_success
        assert caller.delete(SHARE).json()["code"] == "owner_only"
        assert caller.get("/api/history/stats").json()["code"] == "owner_only"

        # Cloudflare adds the real address after any that the caller claims.
        def guess(address):
            headers = {"X-Forwarded-For": address, "Cookie": ""}
            return caller.post("/api/watch", json={"code": "BBBBBB"}, headers=headers).status_code

        server.post("/api/server/limits", {"guesses": 4}, headers=server.owner)
        assert 429 in [guess(f"198.51.100.{claimed}, 203.0.113.8") for claimed in range(6)]
        assert guess("203.0.113.9") == 404


def test_the_owner_hears_of_each_drop_and_the_tunnel_ends_with_the_server(tmp_path, stand_in):
    with Server(tmp_path) as server:
        assert server.post(SHARE).status_code == 401
        for _ in range(2):
            server.post(SHARE, headers=server.owner)
        assert state_comes(server, "on")["link"] == LINK
        (run,) = stand_in.runs
        assert run["arguments"][:3] == ["tunnel", "--config", os.devnull] and not run["settings"]

        stand_in.be("offline")
        assert state_comes(server, "interrupted")["problem"] in printed(server, "is down")
        assert server.get(SHARE).json()["problem"] is None
        stand_in.be("connected")
        state_comes(server, "on")
        stand_in.be("failing")
        assert state_comes(server, "ended")["link"] is None
        assert "\x1b" not in printed(server, "no such host")

        stand_in.be("connected")
        for end in (lambda: server.request("DELETE", SHARE, headers=server.owner), server.kill):
            server.post(SHARE, headers=server.owner)
            state_comes(server, "on")
            assert not is_gone(stand_in.runs[-1])
            end()
            until(lambda: is_gone(stand_in.runs[-1]))

        server.options = ["--share"]
        state_comes(server.start(), "on")
        server.process.send_signal(signal.SIGINT)
        assert "stopped" not in server.process.stdout.read()
        assert server.process.wait() == 0 and is_gone(stand_in.runs[-1])


def test_a_missing_program_is_named_with_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    command = [*OHHELL, "serve", "--share", "--no-open", "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert done.returncode and not done.stdout and "brew install cloudflared" in done.stderr
