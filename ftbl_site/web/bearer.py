"""Where a token is found: in this header alone, because addresses end up in logs."""

from collections.abc import Mapping
from typing import Any

from django.http import HttpRequest


def is_for_the_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def token_of(request: HttpRequest) -> str | None:
    """Pages take no token."""
    return header_token(request) if is_for_the_api(request) else None


def header_token(request: HttpRequest) -> str | None:
    return _bearer(request.headers.get("Authorization", ""))


def scope_token(scope: Mapping[str, Any]) -> str | None:
    return _bearer(dict(scope["headers"]).get(b"authorization", b"").decode("latin-1"))


def _bearer(header: str) -> str | None:
    """Any other scheme is meant for a proxy in front of the site."""
    scheme, _, token = header.strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
