from leagues.models.clubs import Club
from leagues.models.fixtures import Fixture, Order
from leagues.models.friendlies import Challenge, Friendly
from leagues.models.leagues import League
from leagues.models.money import Bid, LedgerLine
from leagues.models.news import News
from leagues.models.players import Player, PlayerSeason
from leagues.models.seasons import Entry, Round, Season

__all__ = [
    "Bid",
    "Challenge",
    "Club",
    "Entry",
    "Fixture",
    "Friendly",
    "League",
    "LedgerLine",
    "News",
    "Order",
    "Player",
    "PlayerSeason",
    "Round",
    "Season",
]
