from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest

from ftbl_site.accounts.models import User
from ftbl_site.prepared import Parameter, prepared


class Backend(ModelBackend):
    """Django's own, but for the query that every request makes, which is compiled once."""

    def authenticate(self, request: HttpRequest | None, *args: Any, **credentials: Any) -> User:
        if user := super().authenticate(request, *args, **credentials):
            return user
        # Django's stays in the settings for older sessions, and would hash the password again.
        raise PermissionDenied

    def get_user(self, user_id: int) -> User | None:
        user = _user.first(user_id)
        return user if self.user_can_authenticate(user) else None


@prepared
def _user(user_id: Parameter) -> QuerySet[User]:
    return User.objects.filter(pk=user_id)
