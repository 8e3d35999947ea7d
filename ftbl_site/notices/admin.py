from django.contrib import admin

from ftbl_site.notices.models import Notice
from ftbl_site.web.read_only_admin import ReadOnlyAdmin


@admin.register(Notice)
class NoticeAdmin(ReadOnlyAdmin, admin.ModelAdmin):  # type: ignore[type-arg]
    """Without the message, which may hold a private league's news or a secret link."""

    fields = list_display = ("created_at", "transport", "recipient", "state", "tries", "error")
    list_filter = ("state",)
    list_select_related = ("recipient",)
    ordering = ("-pk",)

    def transport(self, notice: Notice) -> str:
        return notice.recipient.transport
