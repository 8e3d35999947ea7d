"""What the views of every app share."""

from urllib.parse import parse_qsl

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_http_methods

form_page = require_http_methods(["GET", "HEAD", "POST"])

LONGEST_NEXT = 500


def from_htmx(request: HttpRequest) -> bool:
    """Read from the header, since an error can come before any middleware has run."""
    return "HX-Request" in request.headers


def next_or(request: HttpRequest, route: str, *args: object) -> HttpResponse:
    """On to the page of ours that the request names as `next`, or else to this route."""
    wanted = request.POST.get("next") or request.GET.get("next", "")
    if url_has_allowed_host_and_scheme(wanted, {request.get_host()}, request.is_secure()):
        return HttpResponseRedirect(wanted)
    return redirect(route, *args)


def sign_in_address(request: HttpRequest | None) -> str:
    """Signing in leads back to this page, which may be an invite that he has no other link to."""
    back = ""
    if request and request.path.startswith(("/sign-", "/password-reset/", "/continue/")):
        # Not `request.GET`, which raises again on the error page of a query that is too large.
        back = dict(parse_qsl(request.META.get("QUERY_STRING", ""))).get("next", "")
    elif request and request.method == "GET":
        back = request.get_full_path()
    return reverse("sign_in", query={"next": back} if 1 < len(back) <= LONGEST_NEXT else None)
