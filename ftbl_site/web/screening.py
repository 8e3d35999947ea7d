"""Turns away text that no form could want, before any view spends time on it or repeats it."""

import codecs
import re
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, QueryDict
from django.utils.deprecation import MiddlewareMixin

from ftbl_site.refusals import BadInput
from ftbl_site.web.bearer import is_for_the_api
from ftbl_site.web.errors import refuse

View = TypeVar("View", bound=Callable[..., Any])

LONGEST_FIELD = 4000  # characters
LARGEST_API_BODY = 4096  # bytes
# Python has codecs that are slow, that give broken text, or that give no text at all.
CHARSETS = ("utf-8", "ascii", "iso8859-1", "cp1252")
# PostgreSQL can store neither a NUL nor half of a surrogate pair.
UNSTORABLE = re.compile("[\x00\ud800-\udfff]")


class TooLarge(BadInput):
    status = 413
    code = "too_large"


def long_fields(*names: str) -> Callable[[View], View]:
    """Exempts fields from `LONGEST_FIELD`. The view must then check their length itself."""

    def mark(view: View) -> View:
        view.long_fields = names  # type: ignore[attr-defined]
        return view

    return mark


def sound_cookies(cookies: Mapping[str, str]) -> dict[str, str]:
    """A broken cookie is ignored. Refusing it would shut its browser out for good."""
    return {name: value for name, value in cookies.items() if not UNSTORABLE.search(value)}


class ScreeningMiddleware(MiddlewareMixin):
    """Goes before the session and CSRF middleware, which are the first to read what was sent."""

    def process_request(self, request: HttpRequest) -> None:
        request.COOKIES = sound_cookies(request.COOKIES)

    def process_view(
        self, request: HttpRequest, view: Callable[..., Any], args: Any, kwargs: Any
    ) -> HttpResponse | None:
        try:
            _check_charset(request)
            # Read first, since a body cannot be read once it has been parsed as a form.
            api_body = request.body if is_for_the_api(request) else b""
            _drop_nuls_from_query(request)
            _check_characters(request)
            _check_lengths(request, getattr(view, "long_fields", ()))
            _check_size(api_body)
        except BadInput as refusal:
            return refuse(request, refusal)
        return None


def _check_charset(request: HttpRequest) -> None:
    if request.encoding and codecs.lookup(request.encoding).name not in CHARSETS:
        request.encoding = "utf-8"  # the error page may read the query string
        raise BadInput("That was sent in a character set that the site does not read. Use UTF-8.")


def _check_size(api_body: bytes) -> None:
    if len(api_body) > LARGEST_API_BODY:
        raise TooLarge(f"A body may have at most {LARGEST_API_BODY:,} bytes.")


def _drop_nuls_from_query(request: HttpRequest) -> None:
    """A query only asks to see something, so a mangled link can still show its page."""
    query = request.META.get("QUERY_STRING", "")
    if "%00" in query:
        request.GET = QueryDict(query.replace("%00", ""))


def _check_characters(request: HttpRequest) -> None:
    texts = [request.path, *request.headers.values()]
    for data in request.GET, request.POST, request.FILES:
        texts += [str(each) for name, values in data.lists() for each in (name, *values)]
    if any(map(UNSTORABLE.search, texts)):
        raise BadInput("That holds a null or broken character. Type it in, rather than paste it.")


def _check_lengths(request: HttpRequest, exempt: tuple[str, ...]) -> None:
    for name, values in (*request.GET.lists(), *request.POST.lists()):
        longest = max(map(len, (name, *values)))
        if longest > LONGEST_FIELD and name not in exempt:
            raise BadInput(
                f"The text in “{name[:30]}” is far too long: it has {longest:,} characters."
            )
