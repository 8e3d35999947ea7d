from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import UserChangeForm
from django.db.models import QuerySet
from django.http import HttpRequest

from ftbl_site.accounts import reset_mails
from ftbl_site.accounts.forms import NameField
from ftbl_site.accounts.models import ResetMail, User
from ftbl_site.web.read_only_admin import ReadOnlyAdmin


class PersonForm(UserChangeForm):  # type: ignore[type-arg]
    name = NameField(label="Shown name", help_text="What other managers see.")


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin):  # type: ignore[type-arg]
    form = PersonForm
    list_display = ("name", "username", "is_guest", "is_active", "last_seen")
    list_filter = ("is_guest", "is_bot", "is_active", "is_staff")
    search_fields = ("name", "username", "email")
    readonly_fields = ("is_guest", "is_bot", "keeper", "last_seen", "date_joined")
    filter_horizontal = ()  # screen readers cannot read its labels
    fieldsets = (
        (None, {"fields": ("username", "password", "name", "email", *readonly_fields)}),
        ("Permissions", {"fields": ("is_active", "is_staff", "is_superuser", "groups")}),
    )

    def lookup_allowed(self, lookup: str, value: str, request: Any = None) -> bool:
        """A guest's token is as good as a password, which Django keeps from filters likewise."""
        secret = lookup.startswith("guest_token")
        return not secret and super().lookup_allowed(lookup, value, request)


@admin.register(ResetMail)
class ResetMailAdmin(ReadOnlyAdmin, admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ("asked_at", "user", "address", "state", "error")
    list_filter = ("state",)
    list_select_related = ("user",)
    ordering = ("-asked_at",)
    actions = ("send_again",)

    @admin.display(ordering="user__email")
    def address(self, mail: ResetMail) -> str:
        return mail.user.email

    @admin.action(description="Send again", permissions=["delete"])
    def send_again(self, request: HttpRequest, mails: QuerySet[ResetMail]) -> None:
        unsent = list(mails.exclude(state=ResetMail.State.SENT))
        for mail in unsent:
            reset_mails.queue(mail)
        self.message_user(request, f"Queued again: {len(unsent)}. Reload to see what came of it.")
