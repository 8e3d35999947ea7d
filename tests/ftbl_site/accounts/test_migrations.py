import lzma
import sqlite3
from contextlib import closing

from django.contrib.auth import get_user
from django.contrib.auth.hashers import make_password
from django.test import Client
from django.urls import reverse

from leagues import simulation
from tests.support import ROOT

NAMES = ("Émile", "émile", "Straße", "STRASSE")
ADD = """
    INSERT INTO accounts_user (
        username, name, password, email, is_superuser, is_staff, is_active, is_guest,
        date_joined, last_seen
    ) VALUES (?1, ?1, ?2, '', 0, 0, 1, 0, '2026-01-01', '2026-01-01')
"""


def signs_in_as(typed, password):
    client = Client()
    client.post(reverse("sign_in"), {"username": typed, "password": password})
    return get_user(client).username


def test_release_1_accounts_whose_names_now_collide_all_sign_in(django_db_blocker, tmp_path):
    old = tmp_path / "old.sqlite3"
    old.write_bytes(lzma.decompress((ROOT / "tests/releases/1.0.0.sqlite3.xz").read_bytes()))
    with closing(sqlite3.connect(old)) as database, database:
        database.executemany(ADD, [(name, make_password(name)) for name in NAMES])

    with django_db_blocker.unblock(), simulation.sandbox(2, old.read_bytes()):
        for name in NAMES:
            assert signs_in_as(name, password=name) == name
        assert signs_in_as("éMILE", password="émile") == "émile"
        assert signs_in_as("strasse", password="STRASSE") == "STRASSE"
