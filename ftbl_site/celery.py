import sys
from typing import Any

from celery import Celery
from celery.loaders.app import AppLoader


class InstalledOnly(AppLoader):
    def import_from_cwd(self, module: str, imp: Any = None, package: str | None = None) -> Any:
        return (imp or self.import_module)(module, package=package)


def new_app() -> Celery:
    # Celery looks for modules in the current folder first, where somebody's own matches.py would
    # be run in place of ours. It does so in its loader, and by adding to the path for each app.
    path = sys.path.copy()
    made = Celery(
        "ftbl",
        amqp="ftbl_site.server.broker:Broker",
        loader="ftbl_site.celery:InstalledOnly",
        set_as_current=False,
    )
    sys.path[:] = path
    made.config_from_object("django.conf:settings", namespace="CELERY")
    return made


app = new_app()
app.autodiscover_tasks()
# Celery's current app is per thread, and views queue tasks from many threads.
app.set_default()
