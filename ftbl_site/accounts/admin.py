from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin

from ftbl_site.accounts.models import User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "username", "is_guest", "is_active", "last_seen")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name", "username", "email")
    readonly_fields = ("is_guest", "last_seen", "date_joined")
    filter_horizontal = ()  # screen readers cannot read its labels
    fieldsets = (
        (None, {"fields": ("username", "password", "name", "email", *readonly_fields)}),
        ("Permissions", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """A guest's token is as good as a password, which Django keeps from filters likewise."""
        secret = lookup.startswith("guest_token")
        return not secret and super().lookup_allowed(lookup, value, request)
