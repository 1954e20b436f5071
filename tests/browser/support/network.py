"""A proxy on loopback, before a test's own server, that can be as bad as any wifi."""

import re
import socket
import socketserver
import threading
import time
from contextlib import contextmanager, suppress
from typing import NamedTuple


class Fate(NamedTuple):
    """What becomes of one request to the API. Times are in seconds."""

    there: float = 0
    back: float = 0
    lose: str = ""
    """The `request`, or the `answer`."""
    again: float | None = None
    """When a copy of the request arrives, behind others that were sent later."""


class Network(socketserver.ThreadingTCPServer):
    """The pages' own files always get through, since no page opens without them."""

    daemon_threads = True
    request_queue_size = 128

    def __init__(self, server):
        super().__init__(("127.0.0.1", 0), _Connection)
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.upstream = ("127.0.0.1", server.port)
        self.fate = lambda request: Fate()
        self.socket_lag = lambda: 0
        self.is_down = False
        self.gate, self.held = threading.Event(), threading.Event()
        self.gate.set()
        self.live_sockets, self.on_their_way = set(), []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.gate.set()
        self.shutdown()
        self.cut_sockets()
        self.server_close()

    def cut_sockets(self):
        for each in list(self.live_sockets):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def go_down(self):
        self.is_down = True
        self.cut_sockets()

    def come_up(self):
        self.is_down = False

    @contextmanager
    def holding(self):
        """Keeps each POST on its way until the block ends. Gives an event for the first."""
        self.held.clear()
        self.gate.clear()
        try:
            yield self.held
        finally:
            self.gate.set()

    def settle(self):
        """Waits for every request and copy that is still on its way."""
        while self.on_their_way:
            self.on_their_way.pop().join()

    def deliver(self, request):
        with socket.create_connection(self.upstream) as server:
            server.sendall(request)
            return server.makefile("rb").read()


class _Connection(socketserver.StreamRequestHandler):
    def handle(self):
        with suppress(OSError):
            head = b"".join(iter(self._header_line, b""))
            if not head or (self.server.is_down and b" /api/" in head):
                return
            if re.search(rb"(?im)^upgrade:", head):
                self._relay(head + b"\r\n")
                return
            length = re.search(rb"(?im)^content-length: *(\d+)", head)
            body = self.rfile.read(int(length[1])) if length else b""
            head = re.sub(rb"(?im)^connection:.*\n", b"", head)
            self._answer(head + b"Connection: close\r\n\r\n" + body)

    def _header_line(self):
        line = self.rfile.readline()
        return line if line.strip() else b""

    def _answer(self, request):
        network = self.server
        fate = network.fate(request) if re.match(rb"\w+ /api/", request) else Fate()
        network.on_their_way.append(threading.current_thread())
        if request.startswith(b"POST") and not network.gate.is_set():
            network.held.set()
            network.gate.wait()
        if fate.again is not None:
            copy = threading.Timer(fate.again, network.deliver, [request])
            copy.start()
            network.on_their_way.append(copy)
        time.sleep(fate.there)
        if fate.lose != "request":
            answer = network.deliver(request)
            time.sleep(fate.back)
            if fate.lose != "answer":
                self.wfile.write(answer)

    def _relay(self, handshake):
        network, browser = self.server, self.connection
        with socket.create_connection(network.upstream) as server:
            server.sendall(handshake)
            network.live_sockets.add(browser)
            threading.Thread(target=_pipe, args=(browser, server, lambda: 0), daemon=True).start()
            _pipe(server, browser, network.socket_lag)
            network.live_sockets.discard(browser)


def _pipe(source, sink, lag):
    with suppress(OSError):
        while data := source.recv(65536):
            time.sleep(lag())
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)
