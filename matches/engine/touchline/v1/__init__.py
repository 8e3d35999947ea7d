"""Touchline engine 1, which is frozen: saved matches hold its events, its odds and its reviews.

`calls`, `decisions` and `situations` in the package above are frozen with it. Habits and the
making of plans are not, since a match stores its plans. To change a rule, add a version 2.
"""
