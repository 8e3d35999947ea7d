"""The real settings, on a throw-away data folder, with a clock and seeds that tests control."""

import atexit
import os

from tests.support import scratch
from tests.support.servers import Postgres

scratch.isolate()
if os.environ.get("FTBL_TEST_DATABASE") == "postgres":
    _postgres = Postgres()
    atexit.register(_postgres.stop)
    os.environ["DATABASE_URL"] = _postgres.start().url

from ftbl_site.settings import *  # noqa: E402, F403
from ftbl_site.settings import DATABASES, FTBL_DATA_DIR, STORAGES  # noqa: E402

if "DATABASE_URL" not in os.environ:
    # A file, not memory, so that threads and a real server can share it.
    DATABASES["default"]["TEST"] = {"NAME": str(FTBL_DATA_DIR / "test.sqlite3")}

FTBL_CLOCK = "tests.support.clock.now"
FTBL_SEEDS = "tests.support.seeds.next_seed"
FTBL_EXHIBITIONS = False
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
# Plain names, whether or not an earlier test's server has collected the files.
STORAGES = STORAGES | {
    "staticfiles": {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
}
