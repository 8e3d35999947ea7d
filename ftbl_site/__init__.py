import gc
import os

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ftbl_site.settings")

# Imported with the package, so that every `shared_task` belongs to this app.
from ftbl_site.celery import app as celery_app

# A round makes thousands of short-lived rows. At the default of 700, collecting took a sixth of it.
gc.set_threshold(50_000)

__all__ = ["celery_app"]
