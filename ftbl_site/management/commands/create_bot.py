import json
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from ftbl_site.accounts import bots
from ftbl_site.accounts.models import User
from ftbl_site.refusals import Refusal
from ftbl_site.server.database import set_up_database


class Command(BaseCommand):
    help = "Make a bot account, and print its token."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name")
        parser.add_argument(
            "--renew", action="store_true", help="if the bot exists, replace its token"
        )
        parser.add_argument("--json", action="store_true", help="print its id, name and token")

    def handle(self, *args: Any, **options: Any) -> None:
        set_up_database()
        try:
            bot = self._bot(options["name"], options["renew"])
        except Refusal as refusal:
            raise CommandError(refusal) from refusal
        token = bots.renew_token(bot)
        if options["json"]:
            self.stdout.write(json.dumps({"id": bot.pk, "name": bot.name, "token": token}))
            return
        # The token alone goes to standard output, so that a shell can capture it.
        self.stderr.write(f"{bot.name} is ready. Its token is shown only this once.", str)
        self.stdout.write(token)

    def _bot(self, name: str, renew: bool) -> User:
        bot = bots.named(name)
        if bot and bot.keeper:
            raise CommandError(f"{bot.name} belongs to {bot.keeper.name}. Choose another name.")
        if bot and not renew:
            raise CommandError(f"{bot.name} exists already. Give --renew to replace its token.")
        return bot or bots.create(name)
