"""A stand-in for `cloudflared`, which goes nowhere. Tests knock at the server as the tunnel would.

It answers `/ready` and `/quicktunnel` as the real one's metrics/metrics.go does.
"""

import json
import os
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

HOST = "far-away.localhost"
LINK = f"https://{HOST}/"


class StandIn:
    def __init__(self, folder, monkeypatch):
        self._folder = folder = folder / "programs"
        folder.mkdir()
        program = folder / "cloudflared"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" "{__file__}" "{folder}" "$@"\n')
        program.chmod(0o755)
        # Nothing else is on the path, so the real one can never be run.
        monkeypatch.setenv("PATH", str(folder))
        self.be("connected")

    def be(self, state):
        """It is `connected`, `offline`, or `failing`."""
        _write(self._folder / "state", state)

    @property
    def runs(self):
        return [json.loads(each.read_text()) for each in sorted(self._folder.glob("*.json"))]

    @property
    def door(self):
        return _option(self.runs[-1]["arguments"], "--url")


def _option(arguments, name):
    return arguments[arguments.index(name) + 1]


def _write(file, text):
    (draft := file.with_suffix(".draft")).write_text(text)
    draft.replace(file)


def main(folder, *arguments):
    state, settings = Path(folder, "state"), [each for each in os.environ if "TUNNEL_" in each]
    run = {"pid": os.getpid(), "arguments": arguments, "settings": settings}
    _write(Path(folder, f"{time.time_ns()}.json"), json.dumps(run))

    class Metrics(BaseHTTPRequestHandler):
        def do_GET(self):
            is_down = self.path == "/ready" and state.read_text() != "connected"
            self.send_response(503 if is_down else 200)
            self.end_headers()
            self.wfile.write(json.dumps({"hostname": HOST}).encode())

    host, port = _option(arguments, "--metrics").split(":")
    Metrics.log_message = lambda *_: None
    threading.Thread(
        target=HTTPServer((host, int(port)), Metrics).serve_forever, daemon=True
    ).start()
    while state.read_text() != "failing":
        time.sleep(0.05)
    sys.exit("failed to request quick Tunnel: \x1b[2Jno such host")


if __name__ == "__main__":
    main(*sys.argv[1:])
