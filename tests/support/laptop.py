"""`ohhell serve` on a laptop with made-up adapters, whose addresses are all on loopback."""

import asyncio
import ipaddress
import json
import sys
from asyncio.proactor_events import BaseProactorEventLoop
from contextlib import suppress
from pathlib import Path
from types import SimpleNamespace

import ifaddr

from ohhell import cli
from ohhell.web import server
from ohhell.web.network import listening
from tests.support.server import Server

# The adapter's name, its address, and its router's hardware address.
AT_HOME = ("Intel(R) Wi-Fi 6 AX201 160MHz", "127.0.9.20", "02:00:00:00:00:01")
AT_A_CAFE = (*AT_HOME[:2], "02:00:00:00:00:02")
VIRTUALBOX = ("VirtualBox Host-Only Ethernet Adapter", "127.0.5.1", None)


class Laptop(Server):
    def __init__(self, folder, *adapters, windows_loop=False):
        super().__init__(folder / "laptop")
        self._adapters = folder / "adapters.json"
        self.program = [sys.executable, "-m", __name__, self._adapters, windows_loop]
        self.move_to(*adapters)

    def move_to(self, *adapters):
        (draft := self._adapters.with_suffix(".draft")).write_text(json.dumps(adapters))
        draft.replace(self._adapters)

    def restart(self, *options):
        """After a crash. Gives what it prints after the owner's link."""
        self.kill()
        self.options = options
        self.start()
        return "".join(iter(self.process.stdout.readline, "Press Ctrl-C to stop.\n"))

    def url_on(self, adapter):
        return f"http://{adapter[1]}:{self.port}/"


class WindowsLoop(asyncio.SelectorEventLoop):
    """Accepts with the code that Windows runs. Its first caller hangs up at the worst moment."""

    _start_serving = BaseProactorEventLoop._start_serving

    def __init__(self):
        super().__init__()
        self._accept_futures, self._has_failed = {}, False
        self._proactor = SimpleNamespace(accept=lambda each: self.create_task(self._accept(each)))

    async def _accept(self, listener):
        connection, address = await self.sock_accept(listener)
        if self._has_failed:
            return connection, address
        self._has_failed = True
        connection.close()
        raise OSError(22, "The specified network name is no longer available")

    def _stop_serving(self, listener):
        listener.close()


def _pretend(adapters):
    def read():
        return json.loads(adapters.read_text())

    ipaddress.IPv4Address.is_loopback = property(lambda ip: str(ip) == "127.0.0.1")
    ifaddr.get_adapters = lambda: [
        ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)]) for name, address, _ in read()
    ]
    listening.EVERYWHERE = listening.LOOPBACK
    server.NETWORK_REFRESH_SECONDS = 0.1
    with suppress(ImportError):  # So that these tests can be tried on 0.1.0.
        from ohhell.web.network import gateways

        gateways.gateways = lambda: [
            gateways.Gateway(f"{address.rpartition('.')[0]}.254", router)
            for _, address, router in read()
            if router is not None
        ]


if __name__ == "__main__":
    _pretend(Path(sys.argv.pop(1)))
    if sys.argv.pop(1) == "True":
        server.uvicorn.Config.get_loop_factory = lambda _: WindowsLoop
    cli.main()
