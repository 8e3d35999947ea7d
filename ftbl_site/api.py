from typing import Any, ClassVar

from django.core.exceptions import PermissionDenied
from django.http import Http404
from django.urls import URLPattern, URLResolver
from ninja import NinjaAPI, Swagger
from ninja.errors import HttpError, ValidationError
from ninja.openapi.schema import OpenAPISchema

import leagues.api
import leagues.urls.api
import matches.api
from ftbl_site.refusals import Refusal
from ftbl_site.web import errors
from matches.engine.registry import format_names

ROUTERS = [*leagues.urls.api.routers, matches.api.router, matches.api.calls, leagues.api.router]
# What `admission` and `limits` note on a view.
MARKS = ("is_urgent", "is_entrance", "own_limit")


class Api(NinjaAPI):
    """Ninja would build the reference for each request, which takes a tenth of a second or more."""

    _references: ClassVar[dict[tuple[str, ...], OpenAPISchema]] = {}

    def get_openapi_schema(self, **options: Any) -> OpenAPISchema:
        formats = tuple(format_names())  # it lists them, and more can be registered
        if formats not in self._references:
            self._references[formats] = super().get_openapi_schema(**options)
        return self._references[formats]


api = Api(
    title="FTBL",
    version="1",
    description="Leagues and matches as they are revealed, and all that a manager does in play.",
    urls_namespace="api",
    docs=Swagger({"deepLinking": False}),  # its links lie inside buttons, which screen readers miss
)
for router in ROUTERS:
    api.add_router("", router)
api.exception_handler(Refusal)(errors.refuse)
api.exception_handler(Http404)(errors.not_found)
api.exception_handler(PermissionDenied)(errors.forbidden)
api.exception_handler(ValidationError)(errors.invalid)
api.exception_handler(HttpError)(errors.unreadable_body)


def urls() -> tuple[list[URLResolver | URLPattern], str, str]:
    """Ninja puts a view of its own at each address, so the marks of ours are copied onto it."""
    patterns, *names = api.urls
    by_address = [each for router in ROUTERS for each in router.path_operations.values()]
    for operations in (each.operations for each in by_address):
        # Of those that share an address, Django finds the first.
        pattern = next(
            each
            for each in patterns
            if isinstance(each, URLPattern) and each.name == operations[0].view_func.__name__
        )
        for marks in (vars(each.view_func) for each in operations):
            vars(pattern.callback).update({name: marks[name] for name in MARKS if name in marks})
    return patterns, names[0], names[1]
