"""Benchmarks that play leagues in the simulation's sandbox. Their models need Django set up."""

from tests.support import scratch

scratch.set_up_django()
