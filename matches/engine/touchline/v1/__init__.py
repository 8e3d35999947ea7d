"""Touchline engine 1, which is frozen: saved matches hold its events, its odds and its reviews.

`calls`, `decisions` and `situations` in the package above are frozen with it. Habits, plans,
substitutions and handicaps are stored with a match, so how they are chosen is free to change.
To change a rule, add a version 2.
"""
