from django.contrib import admin
from django.contrib.auth import admin as auth_admin

from ftbl_site.accounts.models import User


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "username", "is_guest", "is_active", "last_seen")
    list_filter = ("is_guest", "is_active", "is_staff")
    search_fields = ("name", "username", "email")
    readonly_fields = ("is_guest", "last_seen", "date_joined")
    fieldsets = (
        (None, {"fields": ("username", "password", "name", "email", *readonly_fields)}),
        ("Permissions", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )
