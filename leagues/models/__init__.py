from leagues.models.careers import Appraisal, JobOffer
from leagues.models.clubs import Club
from leagues.models.competitions import Competition, DrawPlace
from leagues.models.fixtures import Fixture, Order
from leagues.models.friendlies import Challenge, Friendly
from leagues.models.leagues import League
from leagues.models.money import Bid, LedgerLine
from leagues.models.news import News
from leagues.models.parties import Party, Partygoer
from leagues.models.players import Player, PlayerSeason
from leagues.models.predictions import Prediction
from leagues.models.prospects import Prospect
from leagues.models.ratings import Rating
from leagues.models.records import Achievement, PersonalResult, Trophy
from leagues.models.seasons import Entry, Round, Season
from leagues.models.tenures import Tenure
from leagues.models.webhooks import Webhook

__all__ = [
    "Achievement",
    "Appraisal",
    "Bid",
    "Challenge",
    "Club",
    "Competition",
    "DrawPlace",
    "Entry",
    "Fixture",
    "Friendly",
    "JobOffer",
    "League",
    "LedgerLine",
    "News",
    "Order",
    "Party",
    "Partygoer",
    "PersonalResult",
    "Player",
    "PlayerSeason",
    "Prediction",
    "Prospect",
    "Rating",
    "Round",
    "Season",
    "Tenure",
    "Trophy",
    "Webhook",
]
