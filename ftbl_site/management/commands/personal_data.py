import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.core.serializers.json import DjangoJSONEncoder

from ftbl_site.accounts import downloads
from ftbl_site.accounts.models import User


class Command(BaseCommand):
    help = "Print all that the site holds about a person, as his own download has it."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="The sign-in name, as the admin shows it.")

    def handle(self, name: str, **options: Any) -> None:
        person = User.objects.filter(username=name).first()
        if person is None:
            raise CommandError(f"Nobody signs in as {name}.")
        self.stdout.write(json.dumps(downloads.all_about(person), cls=DjangoJSONEncoder, indent=1))
