import socket
from types import SimpleNamespace

import ifaddr
import pytest

from gloobz.phones import server
from gloobz.phones.addresses import LOOPBACK, Listen, own_addresses, read_listen, usual_listen
from gloobz.phones.hub import Hub
from gloobz.phones.pages import Page
from gloobz.rules.errors import BadInput


def test_the_home_network_comes_before_virtual_and_unassigned_adapters(monkeypatch):
    found = {
        "lo": LOOPBACK,
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "tun0": "10.8.0.2",
        "eth0": "10.0.0.7",
        "Intel(R) Wi-Fi 6": "192.168.1.9",
        "wlan1": ("fe80::1", 0, 2),
    }
    adapters = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    ranked = ["192.168.1.9", "10.0.0.7", "192.168.56.1", "10.8.0.2", "172.17.0.1", "169.254.3.4"]
    assert [address.ip for address in own_addresses()] == ranked


@pytest.mark.parametrize("text", ["", "4646", "localhost", ":80", "a:b", "a:65536", "a:-1", "a b:1", "[::1]:80"])
def test_a_bad_address_is_refused_with_an_example(text):
    with pytest.raises(BadInput, match=r"is not a host and port like 0\.0\.0\.0:4646"):
        read_listen(text)


def test_the_environment_can_choose_where_to_listen(monkeypatch):
    monkeypatch.setenv("GLOOBZ_LISTEN", " localhost:0 ")
    assert usual_listen() == Listen("localhost", 0)
    monkeypatch.setenv("GLOOBZ_LISTEN", "here")
    with pytest.raises(BadInput, match="GLOOBZ_LISTEN: "):
        usual_listen()


def test_a_port_in_use_is_an_error_only_if_it_was_asked_for(monkeypatch):
    with socket.create_server((LOOPBACK, 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(server, "USUAL_PORT", port)
        monkeypatch.setattr(server, "PORTS_TRIED", 1)
        hub = Hub(Listen(LOOPBACK), float, lambda phone: Page())
        hub.close()
        assert hub.address != f"{LOOPBACK}:{port}"
        with pytest.raises(BadInput, match=f"can't listen at {LOOPBACK}:{port}: .+"):
            Hub(Listen(LOOPBACK, port), float, lambda phone: Page())
