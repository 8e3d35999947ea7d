from leagues.models.clubs import Club
from leagues.models.fixtures import Fixture, Order
from leagues.models.leagues import League
from leagues.models.seasons import Entry, Round, Season

__all__ = ["Club", "Entry", "Fixture", "League", "Order", "Round", "Season"]
