"""The address at which other devices can reach this site."""

import socket
from ipaddress import ip_address

import psutil
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

EVERYWHERE = ("0.0.0.0", "::")

_listening_on: str | None = None  # None unless this process is `serve`


def note_listening(host: str) -> None:
    global _listening_on
    _listening_on = host


def address() -> str | None:
    """Read from the network cards. Homes mostly use 192.168, and containers the other ranges."""
    running = {name for name, card in psutil.net_if_stats().items() if card.isup}
    addresses = [
        each.address
        for name, found in psutil.net_if_addrs().items()
        for each in found
        if name in running and each.family == socket.AF_INET
        if not each.address.startswith(("127.", "169.254."))
    ]
    return min(addresses, key=lambda address: not address.startswith("192.168."), default=None)


def host_for_others(request: HttpRequest) -> str | None:
    """The host and port for a link that another device will open, if there are any.

    They are the request's own, unless it names this machine in a way that only this machine can.
    """
    name, port = split_domain_port(request.get_host())
    if not _is_own_name(name):
        return request.get_host()
    # A browser on this machine comes from loopback. One that does not has come through a
    # container's port, and the container's own address is of no use to a phone.
    is_direct = _is_own_name(request.META.get("REMOTE_ADDR", ""))
    if _listening_on not in EVERYWHERE or not is_direct:
        return None
    found = address()
    if found is None or not validate_host(found, settings.ALLOWED_HOSTS):
        return None
    return f"{found}:{port}" if port else found


def listens_only_here() -> bool:
    return (
        _listening_on is not None
        and _is_own_name(_listening_on)
        and _listening_on not in EVERYWHERE
    )


def _is_own_name(name: str) -> bool:
    try:
        ip = ip_address(name.strip("[]").removeprefix("::ffff:"))
    except ValueError:
        return name == "localhost" or name.endswith(".localhost")
    return ip.is_loopback or ip.is_unspecified
