from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand

from ftbl_site.server.data_folder import make_database_password


class Command(BaseCommand):
    help = "Make the secret key and a PostgreSQL password in the data folder, if it has none."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        # Loading the settings has made the secret key.
        make_database_password(settings.FTBL_DATA_DIR)
        self.stdout.write(f"The secrets are in {settings.FTBL_DATA_DIR}.")
