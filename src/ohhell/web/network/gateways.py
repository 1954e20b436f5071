"""The routers that this computer is behind, read from the system's own tables. Nothing is sent.

Many homes are 192.168.1.x, so it is a router's hardware address that tells them apart.
"""

import re
import subprocess
import sys
from contextlib import suppress
from ipaddress import IPv4Address
from pathlib import Path
from typing import NamedTuple

_IP = r"\d+\.\d+\.\d+\.\d+"


class Gateway(NamedTuple):
    address: str
    hardware: str
    """Empty where the system does not say."""


def gateways() -> list[Gateway]:
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "win32":
            return on_windows(_output("route", "print", "-4"), _output("arp", "-a"))
        if sys.platform == "darwin":  # From macOS 26, `arp` may print nothing.
            listed = _output("/usr/sbin/scutil", typed="list State:/Network/Service/.*/IPv4\n")
            shows = "".join(f"show {key}\n" for key in re.findall(r"State:\S+", listed))
            return on_macos(_output("/usr/sbin/scutil", typed=shows))
        tables = (Path("/proc/net", name).read_text(errors="replace") for name in ("route", "arp"))
        return on_linux(*tables)
    return []


def on_linux(routes: str, neighbours: str) -> list[Gateway]:
    found = re.findall(r"^\S+\s+0{8}\s+(?!0{8})([0-9A-F]{8})\s", routes, re.MULTILINE)
    addresses = (IPv4Address(int(each, 16).to_bytes(4, sys.byteorder)) for each in found)
    return [_with_hardware(str(address), neighbours) for address in addresses]


def on_windows(routes: str, neighbours: str) -> list[Gateway]:
    """Only the figures are read, since the headings are in the user's language."""
    found = re.findall(rf"^ *0\.0\.0\.0 +0\.0\.0\.0 +({_IP}) +{_IP}", routes, re.MULTILINE)
    return [_with_hardware(address, neighbours) for address in found]


def on_macos(services: str) -> list[Gateway]:
    hardware = dict(re.findall(rf"Router=({_IP});IPv4\.RouterHardwareAddress=([\w:]+)", services))
    found = re.findall(rf"^ *Router : ({_IP})", services, re.MULTILINE)
    return [Gateway(address, _spelt(hardware.get(address, ""))) for address in found]


def _with_hardware(address: str, neighbours: str) -> Gateway:
    row = rf"^ *{re.escape(address)} .*?((?:[0-9a-f]{{2}}[:-]){{5}}[0-9a-f]{{2}})"
    known = filter(None, map(_spelt, re.findall(row, neighbours, re.MULTILINE | re.IGNORECASE)))
    return Gateway(address, next(known, ""))


def _spelt(hardware: str) -> str:
    """In one way. All zeros is what a router that has not answered is given."""
    pairs = [pair.zfill(2) for pair in re.split("[:-]", hardware.lower())]
    return "" if set(pairs) == {"00"} else ":".join(pairs)


def _output(*command: str, typed: str = "") -> str:
    done = subprocess.run(command, input=typed.encode(), capture_output=True, timeout=5)
    return done.stdout.decode("ascii", errors="replace")
