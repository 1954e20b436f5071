"""This computer's private addresses, and which of them the family's phones can likely reach."""

import re
from ipaddress import IPv4Address, IPv4Interface
from typing import NamedTuple

import ifaddr

from ohhell.web.network import gateways

_VIRTUAL = re.compile(
    # The short names of Linux and macOS, and then words from the descriptions of Windows.
    r"^(docker|podman|cni|lx[cd]|br-|bridge|veth|virbr|vmnet|vmenet|vnic|vbox|feth"
    r"|u?tun|tap|ppp|wg|zt)"
    r"|virtual|hyper-v|vmware|vpn|tunnel|wintun|wireguard|zerotier|tailscale|loopback|bluetooth",
    re.IGNORECASE,
)


class HomeAddress(NamedTuple):
    address: str
    adapter: str
    router: str = ""
    """The hardware address of its network's router, where that is known."""


def home_addresses() -> list[HomeAddress]:
    """The likeliest comes first.

    A router counts for more than a name: no adapter of a virtual machine's has one, except
    Hyper-V's external switch, which takes over the real address.
    """
    routers, ranked = gateways.gateways(), []
    for adapter in ifaddr.get_adapters():
        for each in (each for each in adapter.ips if isinstance(each.ip, str)):
            own = IPv4Interface((each.ip, each.network_prefix))
            if not own.ip.is_private or own.ip.is_loopback or own.ip.is_link_local:
                continue
            near = [router for router in routers if IPv4Address(router.address) in own.network]
            virtual = bool(_VIRTUAL.search(adapter.nice_name))
            rank = (not near, virtual, own.ip.packed[0] != 192, own.ip)
            router = max((router.hardware for router in near), default="")
            ranked.append((rank, HomeAddress(str(own.ip), adapter.nice_name, router)))
    return [address for _, address in sorted(ranked)]
