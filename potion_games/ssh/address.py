"""Network addresses: which are private to this machine, which count as one guest's, and how to dial one."""

from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, IPv6Network, ip_address

SSH_PORT = 22


@dataclass(frozen=True, slots=True)
class Address:
    host: str
    port: int

    def command(self, user: str = "") -> str:
        """What a guest types to come here."""
        port = "" if self.port == SSH_PORT else f"-p {self.port} "
        return f"ssh {port}{user}{'@' if user else ''}{self.host}"


def is_loopback(host: str) -> bool:
    """Only a literal address counts, since a name might resolve to anything."""
    address = _parsed(host)
    return address is not None and address.is_loopback


def is_wildcard(host: str) -> bool:
    address = _parsed(host)
    return address is not None and address.is_unspecified


def origin(peer: str) -> str:
    """What the limits count as one address. An IPv6 household has a whole /64 to choose from."""
    address = peer_address(peer)
    if isinstance(address, IPv6Address):
        return str(IPv6Network((int(address), 64), strict=False))
    return str(address or peer)


def peer_address(peer: str) -> IPv4Address | IPv6Address | None:
    """An IPv4 guest is that, even if they come through an IPv6 socket."""
    address = _parsed(peer)
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
