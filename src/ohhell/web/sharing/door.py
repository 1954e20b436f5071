"""The way in from the tunnel: a port of its own, so that no header can pass a caller for local."""

import asyncio
import socket
from collections.abc import Awaitable, Callable

from starlette.requests import HTTPConnection

from ohhell.text.message import Message
from ohhell.web.network.listening import LOOPBACK, listen
from ohhell.web.sharing.tunnel import Status, Tunnel, find_program

WHO_SEES_WHAT = Message(
    "sharing_notice",
    "Far-away friends will reach this computer through Cloudflare, an American company, which can "
    "read all that passes: names, cards and chat. Its terms apply: cloudflare.com/website-terms. "
    "It offers this free, for trying things out, and does not promise that it will work.",
)


class Door:
    def __init__(self, tell: Callable[[Status], None] = lambda _: None) -> None:
        self.serve: Callable[[socket.socket], Awaitable[object]] = lambda _: asyncio.sleep(0)
        """Set by the running server, which then answers on that listener too."""
        self._tell, self._changing = tell, asyncio.Lock()
        self._tunnel: Tunnel | None = None
        self._address: tuple[str, int] | None = None
        """It is kept once opened, so that a request still under way is never taken for local."""

    @property
    def status(self) -> Status:
        return self._tunnel.status if self._tunnel else Status("off")

    def let_in(self, caller: HTTPConnection) -> bool:
        """Whether the caller came this way."""
        return tuple(caller.scope.get("server") or ()) == self._address

    async def open(self) -> None:
        async with self._changing:
            if self.status.state not in ("off", "ended"):
                return
            find_program()
            if not self._address:
                listener = listen(LOOPBACK, 0)
                self._address = LOOPBACK, listener.getsockname()[1]
                await self.serve(listener)
            self._tell(Status("starting"))
            self._tunnel = await asyncio.to_thread(Tunnel, self._address[1], self._tell)

    async def close(self) -> None:
        async with self._changing:
            if tunnel := self._tunnel:
                self._tunnel = None
                await asyncio.to_thread(tunnel.close)
