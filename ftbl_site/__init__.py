import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ftbl_site.settings")

# Imported with the package, so that every `shared_task` belongs to this app.
from ftbl_site.celery import app as celery_app

__all__ = ["celery_app"]
