"""Every error in the shape its caller can show: JSON, a toast or a page."""

import sys

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from ninja.errors import HttpError, ValidationError
from ninja.responses import NinjaJSONEncoder

from ftbl_site.refusals import Refusal
from ftbl_site.server import busy, database
from ftbl_site.web.bearer import is_for_the_api
from ftbl_site.web.limits import TooMany
from ftbl_site.web.pages import from_htmx

HEADINGS = {
    400: "Foul throw",
    403: "Offside",
    404: "Wide of the mark",
    413: "Over the bar",
    429: "Time out",
    500: "Floodlight failure",
}
CODES = {
    400: "bad_input",
    403: "not_yours",
    404: "not_found",
    413: "too_large",
    500: "server_error",
}


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = _answer(request, refusal.status, str(refusal), code=refusal.code)
    if refusal.status == 401:
        response["WWW-Authenticate"] = "Bearer"
    if isinstance(refusal, TooMany):
        response["Retry-After"] = refusal.retry_after
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        return _answer(request, 400, "This address is not in ALLOWED_HOSTS.", personal=False)
    if isinstance(exception, RequestDataTooBig):
        return _answer(request, 413, "That is more than the site accepts in one go.")
    return _answer(request, 400, "The site could not make sense of that request.")


def invalid(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return JsonResponse(
        {"detail": error.errors, "code": "invalid"}, status=422, encoder=NinjaJSONEncoder
    )


def unreadable_body(request: HttpRequest, error: HttpError) -> HttpResponse:
    return _answer(request, 400, "The body must be JSON, in UTF-8.")


def wrong_method(allowed: str) -> HttpResponse:
    problem = {"detail": f"This address takes {allowed}.", "code": "wrong_method"}
    return JsonResponse(problem, status=405, headers={"Allow": allowed})


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 403, str(exception) or "That is not yours to do.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _answer(request, 403, "That page was out of date. Reload it, with cookies allowed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 404, "There is nothing here. It may be private, or deleted.")


def server_error(request: HttpRequest) -> HttpResponse:
    if database.is_outage(sys.exception()):
        return busy.database_unavailable(request)
    message = "Something went wrong on our side. Try again in a moment."
    return _answer(request, 500, message, personal=False)


def _answer(
    request: HttpRequest, status: int, message: str, personal: bool = True, code: str = ""
) -> HttpResponse:
    """Only a personal page reads the database and the host name, which may be at fault."""
    if is_for_the_api(request):
        return JsonResponse({"detail": message, "code": code or CODES[status]}, status=status)
    if from_htmx(request):
        return HttpResponse(message, content_type="text/plain; charset=utf-8", status=status)
    context = {
        "status": status,
        "heading": HEADINGS.get(status, "Play stopped"),
        "message": message,
    }
    page = render_to_string("errors/page.html", context, request if personal else None)
    return HttpResponse(page, status=status)
