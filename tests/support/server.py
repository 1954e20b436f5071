"""A real `ohhell serve` on loopback, and players that use its API."""

import json
import re
import ssl
import subprocess
import time
import uuid
from functools import cache

import httpx
from websockets.sync.client import connect

from tests.support import OHHELL


class Server:
    program = OHHELL

    def __init__(self, folder, *options, log=None, program=None):
        self.program = program or self.program
        self.folder, self.options, self.port, self.log = folder, options, 0, log

    def start(self):
        command = [*self.program, "serve", "--no-open", "--data", self.folder, "--port", self.port]
        self.process = subprocess.Popen(
            [*map(str, (*command, *self.options))],
            stdout=subprocess.PIPE,
            stderr=self.log,
            text=True,
        )
        self.url, port = re.search(r"(http://.*:(\d+))/", self.process.stdout.readline()).groups()
        self.port = int(port)
        self.owner_link = re.search(r"http://\S+", self.process.stdout.readline()).group()
        self.owner = bearer(self.owner_link.rpartition("/")[2])
        return self

    def kill(self):
        self.process.kill()
        self.process.communicate()

    __enter__ = start

    def __exit__(self, *_):
        self.kill()

    def request(self, method, path, **options):
        """Each request stands alone: no cookie carries over from the last."""
        return httpx.request(
            method, self.url + path, trust_env=False, verify=_no_tls(), timeout=200, **options
        )

    def get(self, path, **options):
        return self.request("GET", path, **options)

    def post(self, path, body=None, **options):
        return self.request("POST", path, json=body, **options)

    def create(self, name="Ann", **body):
        answer = self.post("/api/tables", {"name": name, **body})
        assert answer.is_success, answer.text
        return Player(self, **answer.json())

    def lift_limits(self):
        limits = self.get("/api/server/limits", headers=self.owner).json()
        self.post(
            "/api/server/limits", {each["name"]: 10**9 for each in limits}, headers=self.owner
        )

    def join(self, host, name=None):
        """With no name, as a spectator."""
        answer = self.post("/api/join" if name else "/api/watch", {"code": host.code, "name": name})
        assert answer.is_success, answer.text
        return Player(self, code=host.code, **answer.json())


@cache
def _no_tls():
    return ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)  # Making one takes longer than a request.


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


def until(condition, seconds=60, pause=0.01):
    """The first true value that `condition` gives."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(pause)
    return value


def heard(socket, wanted=lambda view: True):
    """The next view on a socket of which `wanted` holds."""
    while not wanted(view := json.loads(socket.recv(90))):
        pass
    return view


class Player:
    def __init__(self, server, id, code, token):
        self.server, self.id, self.code, self.token = server, id, code, token
        self.path = f"/api/tables/{id}"
        self.headers = bearer(token)

    def get(self, path=""):
        return self.server.get(self.path + path, headers=self.headers)

    def view(self):
        return self.get().json()

    @property
    def member(self):
        return self.view()["you"][0]

    def live(self, **options):
        url = f"{self.server.url.replace('http', 'ws')}{self.path}/live"
        return connect(url, proxy=None, **{"additional_headers": self.headers, **options})

    def at(self, server):
        """The same player, through another server process."""
        return Player(server, self.id, self.code, self.token)

    def send(self, type, id=None, **details):
        command = {"id": id or uuid.uuid4().hex, "type": type, **details}
        return self.server.post(f"{self.path}/commands", command, headers=self.headers)

    def my_turn(self):
        """The view once it is this player's turn, or the game is over."""
        return until(
            lambda: (view := self.view()) and (view["turn"] or view["phase"] == "over") and view
        )

    def move(self, view=None, **details):
        view = view or self.my_turn()
        return self.send(
            "move", **{"turn": view["turn"], "move": view["position"]["legal"][0], **details}
        )

    def finish(self):
        while (view := self.my_turn())["phase"] != "over":
            assert self.move(view).status_code == 200
        return view
