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
    address = _parsed(peer)
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))
    return peer


def _parsed(host: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(host)
    except ValueError:
        return None
