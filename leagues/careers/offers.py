"""The jobs that other clubs offer to a career's manager between two seasons."""

from django.db.models import QuerySet

from leagues.careers import ratings
from leagues.careers.histories import History
from leagues.models import Appraisal, Club, JobOffer, League, Season, Tenure
from leagues.rules import jobs
from leagues.rules.jobs import Job


def make(club: Club, appraisal: Appraisal) -> list[JobOffer]:
    """Lesser jobs for somebody sacked, and greater ones for anybody else."""
    assert club.league.season
    every = _jobs(club.league, club.league.season)
    own, reputation = every.pop(club.pk), History(club).reputation
    sackers = Tenure.objects.of(club.league).filter(ending=Tenure.Ending.SACKED)
    unwilling = set(sackers.values_list("club", flat=True))
    willing = [job for job in every.values() if job.club not in unwilling]
    if appraisal.outcome == Appraisal.Outcome.SACKED:
        chosen = jobs.lesser_jobs(own, willing or list(every.values()), reputation)
    else:
        chosen = jobs.greater_jobs(own, willing, reputation)
    return JobOffer.objects.bulk_create(
        JobOffer(appraisal=appraisal, club_id=job.club, seeding=job.seeding) for job in chosen
    )


def open_to(club: Club) -> QuerySet[JobOffer]:
    """Those that the manager of `club` can take now."""
    if club.league.stage != League.Stage.FINISHED:
        return JobOffer.objects.none()
    offers = JobOffer.objects.select_related("club")
    return offers.filter(
        appraisal__tenure=club.tenure_id, appraisal__entry__season=club.league.season_id
    )


def _jobs(league: League, season: Season) -> dict[int, Job]:
    """Every club as it will start the next season: the summer has passed by now."""
    shortfalls = {each.club_id: (each.place or 0) - each.target for each in season.entries.all()}
    return {
        club: Job(
            club, division, seeding, jobs.stature(season.sizes, division, seeding), shortfalls[club]
        )
        for division, clubs in enumerate(ratings.strongest_first(league), 1)
        for seeding, club in enumerate(clubs, 1)
    }
