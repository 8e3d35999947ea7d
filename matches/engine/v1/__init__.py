"""Engine 1, which is frozen: saved matches hold its events, its odds and its names for the weather.

It plays by `wheel`, `sectors`, `pitch`, `attacks`, `bars` and `penalties` in the package above, so
those are frozen with it. To change a rule or the odds, subclass an engine as version 2.
"""
