"""Benchmarks of running a club. They import models, so Django is set up before any of them."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "ftbl_site.settings")
django.setup()
