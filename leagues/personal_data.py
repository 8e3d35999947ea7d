from functools import partial

from django.db.models import F, Q

from ftbl_site import clock
from ftbl_site.accounts.downloads import Section
from leagues import models
from matches.engine.teams import Side

CLUB = ("club__name", "club__league__name")
FRIENDLY = ("id", "room", "rules", "created_at", "challenger__name", "opponent__name")


def _has_ended() -> Q:
    return Q(ended_at__lte=clock.now())


def _ordered_by(side: Side) -> Q:
    return Q(club=F(f"fixture__{side}"))


SECTIONS = (
    Section(
        "leagues_owned",
        models.League,
        "owner",
        fields=("id", "name", "room", "kind", "format", "rules", "pace", "timetable", "created_at"),
    ),
    Section(
        "clubs",
        models.Club,
        "manager",
        fields=("id", "name", "league__name", "manager_name", "colours", "chosen_crest", "cash"),
    ),
    Section("tenures", models.Tenure, "manager", withheld=("calendar_token",), also=CLUB),
    Section(
        "seasons",
        models.Entry,
        "tenure__manager",
        fields=("tenure", "season__number", "division", "target", "place", *CLUB),
    ),
    *(
        Section(
            "fixtures",
            models.Fixture,
            f"{side}_tenure__manager",
            fields=("id", "match", "home__name", "away__name", "home_goals", "away_goals"),
        )
        for side in Side
    ),
    # An order names only its club. It is his who had the club at kick-off, or who has it now.
    *(
        Section(
            "orders",
            models.Order,
            f"fixture__{side}_tenure__manager",
            where=partial(_ordered_by, side),
        )
        for side in Side
    ),
    Section(
        "orders",
        models.Order,
        "club__manager",
        where=partial(Q, fixture__round__kicked_off_at=None),
    ),
    Section("bids", models.Bid, "tenure__manager", also=("player__name",)),
    Section("news", models.News, "tenure__manager"),
    Section("appraisals", models.Appraisal, "tenure__manager"),
    Section("job_offers", models.JobOffer, "appraisal__tenure__manager", also=CLUB),
    Section("results", models.PersonalResult, "manager", also=("rival__name",), where=_has_ended),
    Section("rating", models.Rating, "manager"),
    Section("trophies", models.Trophy, "manager"),
    Section("achievements", models.Achievement, "manager"),
    Section(
        "predictions",
        models.Prediction,
        "predictor",
        also=("fixture__home__name", "fixture__away__name"),
    ),
    Section("challenges", models.Challenge, "challenger", fields=FRIENDLY),
    Section("challenges", models.Challenge, "opponent", fields=FRIENDLY),
    Section(
        "friendlies_offered",
        models.Friendly,
        "offered_by",
        fields=("challenge", "number", "match", "accepted"),
    ),
    Section("parties_shown", models.Party, "screen", fields=("id", "league__name")),
    Section("parties_joined", models.Partygoer, "user", also=("party__league__name",)),
)
