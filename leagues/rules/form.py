"""Form: the percentage that a player's recent matches add to his value, or take from it."""

from leagues.rules.condition import USUAL_MORALE

LOWEST, HIGHEST = -25, 80
GOAL = 5
CLEAN_SHEET = 2  # for the goalkeeper and the defenders

# Every few rounds form fades, and those in the side take on its mood.
REVIEWED_EVERY = 5
KEPT, WORN_OFF = 0.88, 2
KEPT_OVER_SUMMER = 0.5

WORDS = ((40, "Superb"), (20, "Good"), (-15, "Steady"), (LOWEST, "Poor"))


def raised(form: int, by: int) -> int:
    return min(max(form + by, LOWEST), HIGHEST)


def reviewed(form: int, morale: int, in_the_side: bool) -> int:
    mood = int((morale - USUAL_MORALE) / 2) if in_the_side else 0
    return raised(int(form * KEPT), mood - WORN_OFF)


def after_summer(form: int) -> int:
    return int(form * KEPT_OVER_SUMMER)


def word(form: int) -> str:
    return next(each for least, each in WORDS if form >= least)
