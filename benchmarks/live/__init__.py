"""Benchmarks of the live layer. They import models, so Django is set up before any of them."""

from benchmarks.live import rig

rig.set_up()
