"""Running the app under uvicorn."""

import asyncio
import gc
import socket
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from ohhell.web.guard import LARGEST_MESSAGE
from ohhell.web.network.listening import LOOPBACK, Network
from ohhell.web.sharing.door import Door

PING_SECONDS = 15
SLOWEST_READER_SECONDS = 10
NETWORK_REFRESH_SECONDS = 10


class _Sockets(WebSocketsSansIOProtocol):
    """Cuts off a client that has stopped reading, to which a polite close would never get out."""

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        transport.set_write_buffer_limits(high=1)

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cut_off = self.loop.call_later(SLOWEST_READER_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        self._cut_off.cancel()


class Server(uvicorn.Server):
    """A uvicorn server whose listeners come and go while it runs."""

    def __init__(
        self,
        app: FastAPI,
        on_ready: Callable[[], None] = lambda: None,
        proxies: Iterable[str] = (),
        *,
        share: bool = False,
    ) -> None:
        super().__init__(
            uvicorn.Config(
                app,
                log_config=None,
                log_level="warning",
                access_log=False,
                forwarded_allow_ips=[LOOPBACK, *proxies],
                ws=_Sockets,
                ws_max_size=LARGEST_MESSAGE,
                ws_per_message_deflate=False,
                ws_ping_interval=PING_SECONDS,
                ws_ping_timeout=PING_SECONDS,
                timeout_keep_alive=30,
                timeout_graceful_shutdown=5,
            )
        )
        self._network: Network = app.state.network
        self._door: Door = app.state.door
        self._on_ready, self._share = on_ready, share
        self._serving: dict[socket.socket, tuple[str, asyncio.Server]] = {}

    def run_until_stopped(self) -> None:
        # With thousands of sockets a full collection stops every table, so they are made rare.
        gc.freeze()
        gc.set_threshold(20_000, 20, 50)
        self.run([])

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._network.serve, self._door.serve = self._serve_listeners, self._serve_on
        await self._network.refresh()
        self._on_ready()
        if self._share:
            await self._door.open()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._door.close()

    async def main_loop(self) -> None:
        following = asyncio.create_task(self._follow_the_network())
        try:
            await super().main_loop()
        finally:
            following.cancel()

    async def on_tick(self, counter: int) -> bool:
        await self._network.reopen_lost_listeners()
        return await super().on_tick(counter)

    async def _follow_the_network(self) -> None:
        while True:
            await asyncio.sleep(NETWORK_REFRESH_SECONDS)
            with suppress(OSError):  # Adapters may not be listed while one is changing.
                await self._network.refresh()

    async def _serve_listeners(self) -> None:
        wanted = self._network.listeners
        for listener in self._serving.keys() - wanted.values():
            host, server = self._serving.pop(listener)
            server.close()
            self.servers.remove(server)
            if host not in wanted:
                self._hang_up(host)
        for host, listener in wanted.items():
            if listener not in self._serving:
                self._serving[listener] = host, await self._serve_on(listener)

    async def _serve_on(self, listener: socket.socket) -> asyncio.Server:
        server = await asyncio.get_running_loop().create_server(
            self._protocol, sock=listener, backlog=self.config.backlog
        )
        self.servers.append(server)
        return server

    def _hang_up(self, host: str) -> None:
        """On everyone who came in by this address, once their request has been answered."""
        for connection in list(self.server_state.connections):
            if (own := getattr(connection, "server", None)) and own[0] == host:
                connection.shutdown()

    def _protocol(self) -> asyncio.Protocol:
        return self.config.http_protocol_class(  # type: ignore[call-arg]
            config=self.config, server_state=self.server_state, app_state=self.lifespan.state
        )
