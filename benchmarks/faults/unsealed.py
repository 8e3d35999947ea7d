"""For `--without-seal`: a web process that takes its clock from here shows spells unsealed."""

from benchmarks.faults.switches import now
from matches.models import Match

__all__ = ["now"]

Match.awaits_seal = lambda self, now: False  # type: ignore[method-assign]
