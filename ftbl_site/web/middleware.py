from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin

from ftbl_site.refusals import Refusal
from ftbl_site.web import limits
from ftbl_site.web.addresses import client_address
from ftbl_site.web.bearer import is_for_the_api
from ftbl_site.web.errors import refuse, wrong_method


class RefusalMiddleware(MiddlewareMixin):
    """Counts API calls and writes against their limits, and answers every `Refusal`."""

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        try:
            if is_for_the_api(request):
                _count_api_call(request, view)
            elif request.method == "POST":
                limits.spend_on_write(view, request.user.pk or client_address(request))
        except Refusal as refusal:
            return refuse(request, refusal)
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return refuse(request, error) if isinstance(error, Refusal) else None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if response.status_code == 405 and is_for_the_api(request):
            return wrong_method(response["Allow"])
        return response


def _count_api_call(request: HttpRequest, view: Callable[..., Any]) -> None:
    """A token's writes share their limits with its account's pages. Its reads hold up no write."""
    if not hasattr(request, "api_token"):
        limits.spend("api", client_address(request))
    elif request.method in ("GET", "HEAD"):
        limits.spend("api", request.user.pk)
    else:
        limits.spend_on_write(view, request.user.pk)
