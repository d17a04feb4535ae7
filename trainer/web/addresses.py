"""Where this computer can be reached, found without contacting any other."""

import socket
from functools import cache
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

EVERYWHERE, PORT = "0.0.0.0", 8316
# Bridges to containers and virtual machines, and tunnels: no phone is on their networks.
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "utun", "tun", "tap", "wg", "tailscale", "zt", "bridge")


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def is_address(host: str) -> bool:
    return _parsed(host) is not None


def is_loopback(host: str) -> bool:
    return bool((address := _parsed(host)) and address.is_loopback)


@cache
def own_names() -> frozenset[str]:
    name = socket.gethostname().lower()
    return frozenset({"localhost", name, f"{name.partition('.')[0]}.local"})


def reachable(bound: str) -> list[str]:
    """The addresses of a server that listens on `bound`, the likeliest for a phone first."""
    if not ip_address(bound).is_unspecified:
        return [bound]
    ranked = []
    for adapter in ifaddr.get_adapters():
        name = adapter.nice_name.lower()
        virtual = name.startswith(_VIRTUAL) or "virtual" in name or "vpn" in name
        for ip in adapter.ips:
            if isinstance(ip.ip, str) and not (address := ip_address(ip.ip)).is_loopback:
                at_home = ip.ip.startswith("192.168.")
                ranked.append((address.is_link_local, virtual, not address.is_private, not at_home, ip.ip))
    return list(dict.fromkeys(each[-1] for each in sorted(ranked))) or ["127.0.0.1"]


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
