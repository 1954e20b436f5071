"""The least of HTTP and WebSocket that a load needs, to leave the server most of the CPU."""

import asyncio
import json
from collections.abc import Callable


class Http:
    def __init__(self, port: int) -> None:
        self._port, self._streams = port, None

    async def post(self, path: str, body: object, token: str = "") -> dict:
        self._streams = self._streams or await asyncio.open_connection("127.0.0.1", self._port)
        reader, writer = self._streams
        content = json.dumps(body)
        writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nCookie: ohhell_device={token}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n"
            f"{content}".encode()
        )
        head = await reader.readuntil(b"\r\n\r\n")
        answer = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
        assert head.startswith(b"HTTP/1.1 20"), answer
        return json.loads(answer)

    def close(self) -> None:
        if self._streams:
            self._streams[1].close()
        self._streams = None


class Socket(asyncio.Protocol):
    TEXT, PING, PONG = 0x81, 0x89, 0x8A

    def __init__(self, path: str, token: str, on_view: Callable[[bytes], None]) -> None:
        self._path, self._token, self._on_view = path, token, on_view
        self._buffer, self._shaken = b"", False

    def connection_made(self, transport) -> None:
        self.transport = transport
        transport.write(
            f"GET {self._path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer {self._token}\r\n"
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Sec-WebSocket-Key: {'A' * 22}==\r\n\r\n".encode()
        )

    def send(self, kind: int, payload: bytes) -> None:
        self.transport.write(bytes([kind, 0x80 | len(payload), 0, 0, 0, 0]) + payload)

    def data_received(self, data: bytes) -> None:
        self._buffer += data
        if not self._shaken and b"\r\n\r\n" in self._buffer:
            self._shaken, self._buffer = True, self._buffer.partition(b"\r\n\r\n")[2]
        while self._shaken and len(self._buffer) >= 4:
            kind, size, start = self._buffer[0], self._buffer[1], 2
            if size == 126:
                size, start = int.from_bytes(self._buffer[2:4]), 4
            if len(self._buffer) < start + size:
                return
            payload, self._buffer = self._buffer[start : start + size], self._buffer[start + size :]
            if kind == self.PING:
                self.send(self.PONG, payload)
            elif kind == self.TEXT:
                self._on_view(payload)
