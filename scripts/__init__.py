"""What makes the files that the repository keeps. Their models need Django set up."""

from tests.support import scratch

scratch.set_up_django()
