"""Where the server listens, and the address that a phone is given for it."""

import re
import socket
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

import ifaddr

from pressbox.errors import PressboxError

EVERY_NETWORK, EVERY_IPV6_NETWORK = "0.0.0.0", "::"
THIS_COMPUTER = "127.0.0.1"
HOST_AND_PORT = re.compile(r"(?:([A-Za-z0-9.-]+|\[[0-9A-Fa-f:.]+\]):)?([0-9]{1,5})")
HIGHEST_PORT = 65535
REAL_ADAPTER = re.compile("wl|en|eth|wi-?fi", re.IGNORECASE)  # and not a VPN's or a container's


def host_and_port(text: str) -> tuple[str, int]:
    """Of `[HOST:]PORT`."""
    found = HOST_AND_PORT.fullmatch(text)
    if not found or int(found[2]) > HIGHEST_PORT:
        raise PressboxError(
            f"--share takes [HOST:]PORT, with a port up to {HIGHEST_PORT}, not {text[:60]!r}."
        )
    return (found[1] or EVERY_NETWORK).strip("[]"), int(found[2])


def listen(host: str, port: int, usual_port: int = 0) -> socket.socket:
    """Port 0 is the usual one if that is free, and otherwise any."""
    if usual_port and not port:
        with suppress(PressboxError):
            return listen(host, usual_port)
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == EVERY_IPV6_NETWORK)
    except (OSError, TypeError, ValueError) as error:  # also a name that no host can have, or no IPv6
        cause = str(getattr(error, "strerror", None) or error).partition(" (while")[0]
        raise PressboxError(f"Cannot share on {host}, port {port}: {cause.lower()}.") from error


def host_for_links(host: str) -> str:
    """It is looked up each time, since the Wi-Fi may come or change after sharing has begun."""
    if host in (EVERY_NETWORK, EVERY_IPV6_NETWORK):
        return home_address(ifaddr.get_adapters())
    return f"[{host}]" if ":" in host else host


def home_address(adapters: Iterable[ifaddr.Adapter]) -> str:
    """The one that is likeliest to be on the home network."""
    found = [
        (not REAL_ADAPTER.match(adapter.nice_name), not address.is_private, str(address))
        for adapter in adapters
        for address in (IPv4Address(one.ip) for one in adapter.ips if one.is_IPv4)
        if not (address.is_loopback or address.is_link_local)
    ]
    return min(found)[-1] if found else THIS_COMPUTER


def is_own_name(name: str, host: str) -> bool:
    """Any number will do. A stranger's name must not, as he could point it at the console."""
    try:
        ip_address(name)
    except ValueError:
        own = socket.gethostname().casefold()
        return name.casefold() in ("localhost", host.casefold(), own, f"{own}.local")
    return True
