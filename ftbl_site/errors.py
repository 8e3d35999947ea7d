"""Every error in the shape its caller can show: JSON, a toast or a page."""

from django.core.exceptions import RequestDataTooBig
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django_htmx.http import reswap, retarget

from ftbl_site.limits import TooMany
from ftbl_site.refusals import Refusal

HEADINGS = {
    400: "Foul throw",
    403: "Offside",
    404: "Wide of the mark",
    413: "Over the bar",
    429: "Time out",
    500: "Floodlight failure",
}


def is_for_the_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def refuse(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    response = _answer(request, refusal.status, str(refusal))
    if isinstance(refusal, TooMany):
        response["Retry-After"] = refusal.retry_after
    return response


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return _answer(request, 413, "That is more than the site accepts in one go.")
    return _answer(request, 400, "The site could not make sense of that request.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 403, str(exception) or "That is not yours to do.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return _answer(request, 403, "That page was out of date. Reload it, with cookies allowed.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return _answer(request, 404, "There is nothing here. It may be private, or over and gone.")


def server_error(request: HttpRequest) -> HttpResponse:
    message = "Something went wrong on our side. Try again in a moment."
    if is_for_the_api(request) or "HX-Request" in request.headers:
        return _answer(request, 500, message)
    # Without the request: its user would be read from a database that may be the trouble.
    return HttpResponse(render_to_string("errors/page.html", _context(500, message)), status=500)


def _answer(request: HttpRequest, status: int, message: str) -> HttpResponse:
    if is_for_the_api(request):
        return JsonResponse({"detail": message}, status=status)
    if "HX-Request" in request.headers:
        toast = HttpResponse(render_to_string("errors/toast.html", {"message": message}))
        toast.status_code = status
        return reswap(retarget(toast, "#toasts"), "beforeend")
    return render(request, "errors/page.html", _context(status, message), status=status)


def _context(status: int, message: str) -> dict[str, object]:
    return {"status": status, "heading": HEADINGS.get(status, "Not allowed"), "message": message}
