import os
import subprocess
from concurrent.futures import ThreadPoolExecutor

from django.core.management import call_command

from ftbl_site.server.data_folder import secret_key
from tests.support.serving import FTBL


def test_the_deployment_check_is_clean_behind_tls():
    behind_tls = {"FTBL_HTTPS": "true", "ALLOWED_HOSTS": "ftbl.example"}
    check = subprocess.run(
        [*FTBL, "check", "--deploy", "--fail-level", "WARNING"],
        env=os.environ | behind_tls | {"DJANGO_SETTINGS_MODULE": "ftbl_site.settings"},
        capture_output=True,
        text=True,
    )
    assert "no issues (0 silenced)" in check.stdout, check.stderr


def test_pages_allow_nothing_inline_and_nothing_from_other_hosts(client, db):
    policy = client.get("/")["Content-Security-Policy"]
    sources = {source for directive in policy.split(";") for source in directive.split()[1:]}
    assert "default-src 'self'" in policy
    assert sources <= {"'self'", "'none'", "data:"}


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", check=True, dry_run=True, verbosity=0)


def test_first_starts_at_the_same_moment_agree_on_one_private_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(secret_key, [tmp_path / "data"] * 8))
    (file,) = (tmp_path / "data").iterdir()
    assert len(key) >= 50
    assert file.stat().st_mode & 0o077 == 0
