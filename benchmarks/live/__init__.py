"""Benchmarks of real servers on loopback, which share a throw-away site with them."""

import resource
import signal

from django.core.management import call_command

from tests.support import scratch

scratch.set_up_django(FTBL_EXHIBITIONS="false", FTBL_SOCKETS_PER_ADDRESS="100000")
call_command("migrate", verbosity=0)

_, _most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(_most_files, 65536), _most_files))
# Stopped either way, a benchmark stops its servers too.
signal.signal(signal.SIGTERM, signal.default_int_handler)
