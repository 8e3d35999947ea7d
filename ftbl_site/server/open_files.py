"""Every viewer's connection is an open file, and macOS starts a process with room for 256."""

import sys
from contextlib import suppress

# macOS reports no hard limit, but older versions of it refuse more than the second of these.
WANTED = (65_536, 10_240)


def raise_limit() -> None:
    """Raise the soft limit as far as the system allows. Windows has none."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    for wanted in WANTED:
        allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
        if soft == resource.RLIM_INFINITY or soft >= allowed:
            return
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            return
