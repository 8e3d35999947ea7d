import os
import subprocess

from django.core.management import call_command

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


def test_the_migrations_match_the_models(db, capsys):
    call_command("makemigrations", dry_run=True, interactive=False)
    assert capsys.readouterr().out == "No changes detected\n"
