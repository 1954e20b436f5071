"""Where the server listens: loopback at first, and the home network once its owner says so."""

import asyncio
import errno
import os
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

from ohhell.core.errors import OhHellError
from ohhell.text.message import Message
from ohhell.text.words import quoted
from ohhell.web.network.home_addresses import HomeAddress, home_addresses
from ohhell.web.network.known_networks import KnownNetworks

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"


def listen(host: str, port: int) -> socket.socket:
    # The protocol is named because asyncio turns off Nagle's delay only where it is.
    listener = socket.socket(socket.AF_INET, socket.SOCK_STREAM, socket.IPPROTO_TCP)
    try:
        if os.name == "posix":  # On Windows this would let two servers share the port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((host, port))
        listener.listen(2048)
    except OSError as error:
        listener.close()
        raise OhHellError(_cannot_listen(port, error)) from None
    return listener


def _cannot_listen(port: int, error: OSError) -> Message:
    if error.errno == errno.EADDRINUSE:
        return Message(
            "port_in_use",
            "Cannot listen on port {port}: it is in use. Choose another with --port.",
            port=port,
        )
    return Message(
        "cannot_listen",
        "Cannot listen on port {port}: {why}. Choose another with --port.",
        port=port,
        why=error.strerror,
    )


@dataclass(frozen=True)
class NetworkAddress:
    address: str
    adapter: str
    open: bool


@dataclass(frozen=True)
class HomeNetwork:
    """The address for links and QR codes comes first."""

    addresses: list[NetworkAddress]
    remembered: bool
    everywhere: bool


class Network:
    def __init__(self, port: int, *, lan: bool = False, known: KnownNetworks | None = None) -> None:
        self.everywhere = lan
        self._first_host = EVERYWHERE if lan else LOOPBACK
        self.first = listen(self._first_host, port)
        self.port: int = self.first.getsockname()[1]
        self.url = f"http://{LOOPBACK}:{self.port}/"
        self.known = KnownNetworks() if known is None else known
        self.listeners = {self._first_host: self.first}
        self.serve: Callable[[], Awaitable[None]] = lambda: asyncio.sleep(0)
        """Set by the running server, which then serves these listeners and no others."""
        self._found: list[HomeAddress] = []
        self._let_in: list[HomeAddress] = []
        """Those that the owner opened in this run, while the first stays on its network."""
        self._changing = asyncio.Lock()

    def open_addresses(self) -> list[HomeAddress]:
        """The first is the one for links and QR codes."""
        opened = [each for each in self._found if self.everywhere or each.address in self.listeners]
        return sorted(opened, key=lambda each: each.address != self.known.preferred)

    def describe(self) -> HomeNetwork:
        opened = self.open_addresses()
        found = [*opened, *(each for each in self._found if each not in opened)]
        addresses = [NetworkAddress(each.address, each.adapter, each in opened) for each in found]
        return HomeNetwork(addresses, bool(self.known), self.everywhere)

    def lan_urls(self) -> list[str]:
        return [f"http://{each.address}:{self.port}/" for each in self.open_addresses()]

    async def open_to_lan(self, preferred: str | None = None) -> None:
        """Open every private address, now and whenever the computer is on this network."""
        async with self._changing:
            await self._find_addresses()
            if preferred is not None:
                self._prefer(preferred)
            # An adapter with no router may travel with the computer, so it names no network.
            self._let_in = sorted(
                self._found,
                key=lambda each: not (each.router and each.address == self.known.preferred),
            )
            await self._listen()
            if not self.open_addresses():
                raise OhHellError(
                    Message(
                        "no_home_network",
                        "This computer is on no home network. Connect it to the wifi first.",
                    )
                )
            if not self.everywhere:
                with suppress(OhHellError):  # With the disk full, they may still join for now.
                    self.known.add(self._let_in[0], self._let_in)

    async def close_to_lan(self) -> None:
        if self.everywhere:
            raise OhHellError(
                Message(
                    "started_with_lan",
                    "This server was started with --lan. Start it again without that.",
                )
            )
        async with self._changing:
            self.known.forget()
            self._let_in = []
            await self._listen()

    async def refresh(self) -> None:
        """Follow the computer as it joins and leaves networks."""
        async with self._changing:
            if self.everywhere or self.known or self._let_in:
                await self._find_addresses()
            await self._listen()

    async def reopen_lost_listeners(self) -> None:
        """Windows' event loop closes one when a caller hangs up as it is accepted (gh-93821)."""
        if any(each.fileno() == -1 for each in self.listeners.values()):
            async with self._changing:
                await self._listen()

    def _prefer(self, address: str) -> None:
        if not (here := next((each for each in self._found if each.address == address), None)):
            raise OhHellError(
                Message(
                    "no_such_address",
                    "This computer has no address {address}.",
                    address=quoted(address),
                )
            )
        self.known.prefer(here)

    async def _find_addresses(self) -> None:
        # A router drops out of the system's table now and then, with no change of network.
        before = {(each.address, each.adapter): each.router for each in self._found}
        self._found = [
            each._replace(router=each.router or before.get((each.address, each.adapter), ""))
            for each in await asyncio.to_thread(home_addresses)
        ]
        still_here = self._let_in and self._let_in[0] in self._found
        self._let_in = [each for each in self._let_in if still_here and each in self._found]

    async def _listen(self) -> None:
        # Each address is bound by itself: "everywhere" would clash with the loopback socket.
        welcome = [*self.known.welcome(self._found), *self._let_in]
        hosts = [self._first_host, *(each.address for each in welcome if not self.everywhere)]
        listeners = {}
        for host in dict.fromkeys(hosts):
            kept = self.listeners.get(host)
            with suppress(OhHellError):  # The next refresh tries again.
                listeners[host] = kept if kept and kept.fileno() != -1 else listen(host, self.port)
        self.listeners = listeners
        await self.serve()
