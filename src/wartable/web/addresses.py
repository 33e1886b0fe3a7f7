"""Where players can reach this computer: on its own networks, and through the GM's tunnel."""

import re
from ipaddress import IPv4Address
from typing import NamedTuple

import ifaddr
from pydantic import HttpUrl, ValidationError

from wartable.core.errors import Refusal

_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|ppp|tap|tun|utun|vboxnet|veth|virbr|vmnet|vnic|wg|zt)"
    r"|hamachi|hyper-v|tailscale|tunnel|virtualbox|vmware|vpn|wintun|wireguard|zerotier",
    re.IGNORECASE,
)
"""The adapters of virtual machines, containers and VPNs, by their names or as Windows describes them."""
_WIRELESS = re.compile(r"^(wl|en0$)|wi-?fi|wireless|wlan|802\.11", re.IGNORECASE)
_HOTSPOT = "192.168.137.1"
"""Windows has this address only while it shares its connection."""


class Address(NamedTuple):
    url: str
    network: str
    """What to call it, such as the name of the adapter."""


def local_addresses(port: int) -> list[Address]:
    """The one that phones most likely share comes first. There are none if this computer is on no network."""
    found = [
        (IPv4Address(each.ip), adapter.nice_name, each.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    return [
        Address(f"http://{address}:{port}", name)
        for address, _, name in sorted(found, key=lambda each: _unlikeliness(*each[:2]))
        if not (address.is_loopback or address.is_link_local or address.is_unspecified)
    ]


def _unlikeliness(address: IPv4Address, adapter: str) -> tuple[bool, ...]:
    # A router hands out no address that ends in 1, but a computer takes one on a network of its own making.
    is_own_network = address.packed[-1] == 1 and str(address) != _HOTSPOT
    return (
        bool(_VIRTUAL.search(adapter)),
        is_own_network,
        not address.is_private,
        not _WIRELESS.search(adapter),
    )


def tunnel_origin(pasted: str) -> str:
    """A tunnel's address as a browser would name it in `Origin`."""
    text = pasted.strip().strip("|<>\"' ")
    try:
        url = HttpUrl(text if "://" in text else f"https://{text}")
    except ValidationError:
        raise Refusal("That is not a web address. Paste one such as https://game.example.org.") from None
    if url.scheme != "https":
        raise Refusal("Paste the tunnel's public address, which starts with https://.")
    origin = f"https://{url.host}" + ("" if url.port == 443 else f":{url.port}")
    if str(url) != f"{origin}/":
        raise Refusal(f"Wartable needs the whole address to itself, with nothing added to {origin}.")
    return origin
