from datetime import date, timedelta

from ftbl_site import clock


def this_week() -> date:
    """Its Monday, in UTC."""
    today = clock.now().date()
    return today - timedelta(days=today.weekday())
