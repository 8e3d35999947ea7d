"""What the views of every app share."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

form_page = require_http_methods(["GET", "HEAD", "POST"])


def from_htmx(request: HttpRequest) -> bool:
    """Read from the header, since an error can come before any middleware has run."""
    return "HX-Request" in request.headers


def next_or(request: HttpRequest, route: str, *args: object) -> HttpResponse:
    """On to the page of ours that the request names as `next`, or else to this route."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    if url_has_allowed_host_and_scheme(wanted, {request.get_host()}, request.is_secure()):
        return HttpResponseRedirect(wanted)
    return redirect(route, *args)
