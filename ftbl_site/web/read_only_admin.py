from typing import Any

from django.http import HttpRequest


class ReadOnlyAdmin:
    """For admin pages that show rows with secrets in them, and save nothing."""

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """Django lets an address filter by any column, which would spell out a secret."""
        filters = getattr(self, "list_filter", ())
        offered = (each[0] if isinstance(each, tuple) else each for each in filters)
        return lookup.rpartition("__")[0] in offered

    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
