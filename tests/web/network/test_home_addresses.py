"""Made-up adapters and routing tables, in each system's own format."""

import ifaddr
import pytest

from ohhell.web.network import gateways
from ohhell.web.network.gateways import Gateway
from ohhell.web.network.home_addresses import home_addresses

WIFI = "Intel(R) Wi-Fi 6 AX201 160MHz"
ROUTER = "48:a9:8a:0c:a0:14"


def addresses(monkeypatch, adapters, *routers):
    listed = [
        ifaddr.Adapter(
            name, name, [ifaddr.IP(("fe80::1", 0, 1), 64, name), ifaddr.IP(ip, 24, name)]
        )
        for name, ip in adapters.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)
    monkeypatch.setattr(gateways, "gateways", lambda: [Gateway(each, ROUTER) for each in routers])
    return [each.address for each in home_addresses()]


@pytest.mark.parametrize(
    "virtual",
    [
        "Hyper-V Virtual Ethernet Adapter #2",
        "VirtualBox Host-Only Ethernet Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "TAP-Windows Adapter V9",
        "WireGuard Tunnel",
        "bridge100",
        "utun4",
        "docker0",
        "virbr0",
    ],
)
@pytest.mark.parametrize("routers", [(), ("10.0.0.1", "192.168.56.254")])
def test_a_virtual_adapter_comes_after_the_wifi(monkeypatch, virtual, routers):
    found = addresses(monkeypatch, {virtual: "192.168.56.1", WIFI: "10.0.0.23"}, *routers)
    assert found == ["10.0.0.23", "192.168.56.1"]


@pytest.mark.parametrize("name", ["Hyper-V Virtual Ethernet Adapter", "Carte réseau"])
def test_the_address_with_a_router_comes_first_whatever_its_name(monkeypatch, name):
    adapters = {"Realtek PCIe GbE": "192.168.0.5", name: "172.16.4.9"}
    assert addresses(monkeypatch, adapters, "172.16.4.1")[0] == "172.16.4.9"


def test_only_private_addresses_count(monkeypatch):
    adapters = {"lo": "127.0.0.1", "en5": "169.254.3.4", "eth1": "100.64.0.7", "en0": "10.1.1.2"}
    assert addresses(monkeypatch, adapters) == ["10.1.1.2"]


def test_the_routers_of_linux():
    routes = """Iface	Destination	Gateway 	Flags	RefCnt	Use	Metric	Mask
wlan0	00000000	0101A8C0	0003	0	0	600	00000000
eth0	00000000	0100000A	0003	0	0	700	00000000
tun0	00000000	00000000	0001	0	0	50	00000000
wlan0	0001A8C0	00000000	0001	0	0	600	00FFFFFF
"""
    neighbours = """IP address       HW type     Flags       HW address            Mask     Device
192.168.1.17     0x1         0x2         2e:c9:c8:00:00:1d     *        wlan0
192.168.1.1      0x1         0x2         48:a9:8a:0c:a0:14     *        wlan0
10.0.0.1         0x1         0x0         00:00:00:00:00:00     *        eth0
"""
    assert gateways.on_linux(routes, neighbours) == [("192.168.1.1", ROUTER), ("10.0.0.1", "")]


def test_the_routers_of_windows_in_any_language():
    routes = """Aktive Routen:
     Netzwerkziel    Netzwerkmaske          Gateway    Schnittstelle Metrik
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20     35
          0.0.0.0          0.0.0.0   Auf Verbindung         10.8.0.2      5
      192.168.1.0    255.255.255.0   Auf Verbindung     192.168.1.20    291
St?ndige Routen:
          0.0.0.0          0.0.0.0         10.9.9.1  Standard
""".replace("\n", "\r\n")
    neighbours = """Schnittstelle: 192.168.1.20 --- 0x7
  Internetadresse       Physische Adresse     Typ
  192.168.1.17          2e-c9-c8-00-00-1d     dynamisch
  192.168.1.1           48-a9-8a-0c-a0-14     dynamisch
""".replace("\n", "\r\n")
    assert gateways.on_windows(routes, neighbours) == [("192.168.1.1", ROUTER)]


def test_the_routers_of_macos():
    services = """<dictionary> {
  InterfaceName : en0
  NetworkSignature : IPv4.Router=192.168.1.1;IPv4.RouterHardwareAddress=48:a9:8a:c:a0:14
  Router : 192.168.1.1
}
<dictionary> {
  InterfaceName : utun4
  Router : 10.8.0.1
}
"""
    assert gateways.on_macos(services) == [("192.168.1.1", ROUTER), ("10.8.0.1", "")]
