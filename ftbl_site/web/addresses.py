"""Who is asking. A client can write X-Forwarded-For too, so only our proxies' entries count."""

from collections.abc import Mapping
from ipaddress import IPv6Address, IPv6Network, ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest

UNKNOWN = "0.0.0.0"


def client_address(request: HttpRequest) -> str:
    return _address(request.META.get("REMOTE_ADDR", ""), request.headers.get("X-Forwarded-For", ""))


def scope_address(scope: Mapping[str, Any]) -> str:
    peer = scope["client"][0] if scope.get("client") else ""
    forwarded = (value for name, value in scope.get("headers", ()) if name == b"x-forwarded-for")
    return _address(peer, b",".join(forwarded).decode("latin-1"))


def _address(peer: str, forwarded: str) -> str:
    hops = [*forwarded.replace(",", " ").split(), peer]
    try:
        address = ip_address(hops[-min(settings.FTBL_PROXIES + 1, len(hops))])
    except ValueError:
        return UNKNOWN
    if isinstance(address, IPv6Address):
        # One household holds a whole /64.
        return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False)[0])
    return str(address)
