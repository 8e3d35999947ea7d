"""What the API's routes share: the token, strictness about input, and the shape of a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from ninja import Router, Status
from ninja.errors import ValidationError
from ninja.security import HttpBearer
from pydantic import BaseModel, ConfigDict, Field

from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal

REFUSALS = frozenset({400, 401, 403, 404, 409, 413, 422, 429, 503})


class NoToken(Refusal):
    status = 401
    code = "no_token"


class Problem(BaseModel):
    detail: str | list[dict[str, Any]] = Field(
        description="A sentence; with 422, a list of faults."
    )
    code: str = Field(description="Stable, unlike the wording.")


class Body(BaseModel):
    """A misspelt field is refused, and so is a value of another type, such as "3" for 3."""

    model_config = ConfigDict(extra="forbid", strict=True)


class Token(HttpBearer):
    """Ninja checks no CSRF token, so a session cookie must never be enough for these routes."""

    def __call__(self, request: HttpRequest) -> User:
        return self.authenticate(request, "")

    def authenticate(self, request: HttpRequest, token: str) -> User:
        # `TokenMiddleware` has looked it up already, so that limits can go by account.
        if not hasattr(request, "api_token"):
            raise NoToken("This needs a token, in the header “Authorization: Bearer TOKEN”.")
        return caller(request)


def caller(request: HttpRequest) -> User:
    """In a view that needs a token, or somebody signed in."""
    assert isinstance(request.user, User)
    return request.user


class StrictRouter(Router):
    """Its routes refuse any query field that is not in the schema of their `query` argument.

    Each one's `response` is the schema of its success, and the refusals are added to that.
    """

    def add_api_operation(  # type: ignore[override]
        self, path: str, methods: list[str], view: Callable[..., Any], **options: Any
    ) -> None:
        success = options["response"]
        options["response"] = {200 if success else 204: success, REFUSALS: Problem}
        options["operation_id"] = view.__name__
        super().add_api_operation(path, methods, _strict(view, 200 if success else 204), **options)


def _strict(view: Callable[..., Any], status: int) -> Callable[..., Any]:
    @wraps(view)
    def strict(request: HttpRequest, **given: Any) -> Any:
        known = list(type(given["query"]).model_fields) if "query" in given else []
        if unknown := [name for name in request.GET if name not in known]:
            words = f"Unknown query field. This route takes {', '.join(known) or 'none'}."
            raise ValidationError(
                [
                    {"type": "extra_forbidden", "loc": ["query", each], "msg": words}
                    for each in unknown
                ]
            )
        answer = view(request, **given)
        return answer if isinstance(answer, HttpResponse) else Status(status, answer)

    return strict
