"""What the views of every app share."""

from django.http import HttpRequest
from django.views.decorators.http import require_http_methods

form_page = require_http_methods(["GET", "HEAD", "POST"])


def from_htmx(request: HttpRequest) -> bool:
    """Read from the header, since an error can come before any middleware has run."""
    return "HX-Request" in request.headers
