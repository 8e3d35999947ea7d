from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry

from ftbl_site.accounts.downloads import Section
from ftbl_site.accounts.models import ApiToken, ResetMail, User


class BySignInName(Section):
    def key(self, person: User) -> str:
        return person.username


SECTIONS = (
    Section(
        "account",
        User,
        "pk",
        withheld=("password", "guest_token", "guest_session_hash", "username_key", "namesake"),
    ),
    Section("guests_left", User, "left_by", fields=("id", "name", "date_joined")),
    Section("bots", User, "keeper", fields=("id", "name", "date_joined")),
    Section("api_tokens", ApiToken, "user", withheld=("digest",)),
    Section("api_tokens", ApiToken, "user__keeper", withheld=("digest",)),
    Section("muted", User.muted.through, "from_user", fields=("to_user", "to_user__name")),
    Section("groups", User.groups.through, "user", fields=("group__name",)),
    Section("permissions", User.user_permissions.through, "user", fields=("permission__name",)),
    Section("reset_mails", ResetMail, "user"),
    BySignInName(
        "failed_sign_ins",
        AccessAttempt,
        "username",
        fields=("attempt_time", "ip_address", "user_agent", "failures_since_start"),
    ),
    Section("changes_in_the_admin", LogEntry, "user"),
)
