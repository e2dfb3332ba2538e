"""Where to listen, and which of this machine's addresses a phone is likeliest to reach. Nothing here sends a packet."""

import os
import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

from gloobz.rules.errors import BadInput, quoted

EVERYWHERE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 4646
LAST_PORT = 65535

# Home routers mostly hand out the first, and containers the last.
_HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
_VIRTUAL = re.compile(
    r"^(br-|bridge|tun|tap|utun|wg|zt|ppp|lx[cd]|cni)|docker|podman|veth|virbr|vbox|vmnet|vmware|virtual|hyper-v"
    r"|vpn|tailscale|wireguard|zerotier|hamachi",
    re.IGNORECASE,
)


class Listen(NamedTuple):
    """With no port, the usual one is tried first and any free one will do."""

    host: str = EVERYWHERE
    port: int | None = None


class Address(NamedTuple):
    ip: str
    adapter: str


def read_listen(text: str) -> Listen:
    found = re.fullmatch(r"\s*([\w.-]{1,253}):([0-9]{1,5})\s*", text, re.ASCII)
    if not found or int(found[2]) > LAST_PORT:
        raise BadInput(f"{quoted(text)} is not a host and port like {EVERYWHERE}:{USUAL_PORT}")
    return Listen(found[1], int(found[2]))


def usual_listen() -> Listen:
    """Every network, unless `GLOOBZ_LISTEN` says otherwise."""
    wish = os.environ.get("GLOOBZ_LISTEN", "")
    try:
        return read_listen(wish) if wish else Listen()
    except BadInput as error:
        raise BadInput(f"GLOOBZ_LISTEN: {error}") from None


def own_addresses() -> list[Address]:
    """This machine's IPv4 addresses, the likeliest first, without loopback."""
    import ifaddr

    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        # A sandbox may forbid the question.
        return []
    found = [
        Address(ip.ip, adapter.nice_name)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str) and not IPv4Address(ip.ip).is_loopback
    ]
    return sorted(found, key=_unlikeliness)


def _unlikeliness(address: Address) -> tuple[bool, bool, int]:
    ip = IPv4Address(address.ip)
    rank = next((rank for rank, network in enumerate(_HOME_NETWORKS) if ip in network), len(_HOME_NETWORKS))
    return ip.is_link_local, bool(_VIRTUAL.search(address.adapter)), rank
