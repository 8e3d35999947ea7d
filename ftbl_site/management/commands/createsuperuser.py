from django.contrib.auth.management.commands import createsuperuser

from ftbl_site.accounts.models import User
from ftbl_site.names import name_key


class Command(createsuperuser.Command):
    def _validate_username(self, username: str, label: str, database: str) -> str | None:
        """Django looks only for the exact spelling, and the database would refuse any other."""
        if other := User.objects.using(database).filter(username_key=name_key(username)).first():
            return f"Somebody signs in as {other.username} already, and capitals do not count."
        return super()._validate_username(username, label, database)  # type: ignore[misc,no-any-return]
