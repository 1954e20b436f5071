"""One run of `cloudflared`, as a quick tunnel, which needs no account."""

import os
import re
import shutil
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Literal, NamedTuple

import httpx

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message
from ohhell.web.network.listening import LOOPBACK, listen
from ohhell.web.sharing import warden

START_SECONDS = 60
POLL_SECONDS = 0.5

State = Literal["off", "starting", "on", "interrupted", "ended"]

_INTERRUPTED = Message(
    "tunnel_interrupted",
    "The link for far-away friends is down. If the internet comes back, so does the same link.",
)
_NO_ANSWER = Message(
    "tunnel_never_came",
    "No link for far-away friends came within a minute. Is this computer on the internet?",
)


class Status(NamedTuple):
    state: State
    host: str | None = None
    problem: Message | None = None

    @property
    def link(self) -> str | None:
        return self.host and f"https://{self.host}/"


def find_program() -> str:
    if program := shutil.which("cloudflared"):
        return program
    raise OhHellError(
        Message(
            "cloudflared_missing",
            "That needs Cloudflare's free program, cloudflared. Install it, and start ohhell again "
            "in a new terminal. On a Mac, type “brew install cloudflared”. On Windows, type "
            "“winget install Cloudflare.cloudflared”. On Linux, see pkg.cloudflare.com.",
        )
    )


class Tunnel:
    """`tell` is called, in another thread, with each new status."""

    def __init__(self, port: int, tell: Callable[[Status], None]) -> None:
        self.status, self._tell, self._closed = Status("starting"), tell, threading.Event()
        with listen(LOOPBACK, 0) as free:
            self._metrics = f"{LOOPBACK}:{free.getsockname()[1]}"
        # The owner's own settings for cloudflared would come before --url, and share other things.
        command = [find_program(), "tunnel", "--config", os.devnull, "--no-autoupdate"]
        command += ["--metrics", self._metrics, "--url", f"http://{LOOPBACK}:{port}"]
        self._warden = subprocess.Popen(
            [sys.executable, "-I", warden.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env={name: each for name, each in os.environ.items() if not name.startswith("TUNNEL_")},
            errors="replace",
            start_new_session=True,  # Or Ctrl-C would look like a tunnel that had dropped.
        )
        self._last_line: deque[str] = deque([""], maxlen=1)
        self._reader = threading.Thread(target=self._read_log, daemon=True)
        self._reader.start()
        threading.Thread(target=self._watch, daemon=True).start()

    def close(self) -> None:
        self._closed.set()
        self._end()

    def _end(self) -> None:
        assert self._warden.stdin
        self._warden.stdin.close()
        self._warden.wait()

    def _read_log(self) -> None:
        assert self._warden.stdout
        with self._warden.stdout as log:
            self._last_line.extend(filter(str.strip, log))

    def _watch(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        with httpx.Client(base_url=f"http://{self._metrics}", trust_env=False) as metrics:
            while self.status.state != "ended" and not self._closed.wait(POLL_SECONDS):
                status = self._poll(metrics, is_late=time.monotonic() > deadline)
                if status != self.status and not self._closed.is_set():
                    self.status = status
                    self._tell(status)
        self._end()

    def _poll(self, metrics: httpx.Client, *, is_late: bool) -> Status:
        with suppress(httpx.HTTPError, ValueError, KeyError):
            if metrics.get("/ready").is_success:
                host = self.status.host or metrics.get("/quicktunnel").json()["hostname"]
                if re.fullmatch(r"[a-z0-9.-]+", host):
                    return Status("on", host)
        self._reader.join(POLL_SECONDS)  # If it is ending, that is the news.
        if not self._reader.is_alive():
            return Status("ended", problem=_ended(self._last_line[0]))
        if self.status.host:
            return Status("interrupted", self.status.host, _INTERRUPTED)
        return Status("ended", problem=_NO_ANSWER) if is_late else self.status


def _ended(last_line: str) -> Message:
    return Message(
        "tunnel_ended",
        "The link for far-away friends has stopped. For a new one, tap Invite far-away friends in "
        "Settings. (From cloudflared: {words})",
        words="".join(filter(str.isprintable, last_line))[:300] or "…",
    )
