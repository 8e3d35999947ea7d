"""The real settings, on a throw-away data folder, with a clock and seeds that tests control."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="ftbl-tests-")
# Whatever the developer's own site uses, the tests leave alone.
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL", "FTBL_HTTPS", "FTBL_LIMITS"):
    os.environ.pop(_name, None)
os.environ["FTBL_DATA_DIR"] = _folder.name

from ftbl_site.settings import *  # noqa: E402, F403
from ftbl_site.settings import DATABASES, FTBL_DATA_DIR  # noqa: E402

# A file, not memory, so that threads and a real server can share it.
DATABASES["default"]["TEST"] = {"NAME": str(FTBL_DATA_DIR / "test.sqlite3")}

FTBL_CLOCK = "tests.support.clock.now"
FTBL_SEEDS = "tests.support.seeds.next_seed"
FTBL_EXHIBITIONS = False
CELERY_TASK_ALWAYS_EAGER = True
CELERY_TASK_EAGER_PROPAGATES = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
SERVESTATIC_AUTOREFRESH = True  # or every test client would list the static files first
FTBL_EXHIBITIONS = False
