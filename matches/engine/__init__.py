"""One match as a pure function of its seed and its setup. No Django, no clock, no `random`."""
