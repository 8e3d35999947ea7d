"""The board's two moments in a season. Both run with the league locked."""

from leagues.careers import offers
from leagues.careers.opinions import Opinion, has_boards
from leagues.models import Appraisal, Club, Entry, League, News, Tenure
from leagues.reports.campaigns import Campaign
from leagues.rules import boardroom, confidence
from leagues.rules.happenings import (
    BoardMet,
    BoardRelented,
    BoardWarned,
    Happening,
    JobOffered,
    Sacked,
)

Outcome = Appraisal.Outcome


def raise_targets(league: League) -> None:
    """For a season just drawn. A board that saw a manager beat his squad's rating expects it."""
    if not has_boards(league):
        return
    assert league.season
    last_season = Appraisal.objects.filter(
        entry__season__league=league,
        entry__season__number=league.season.number - 1,
        tenure__ended_at=None,
    )
    for last in (each.entry for each in last_season.select_related("entry")):
        entry = Entry.objects.get(season=league.season, club=last.club_id)
        if entry.division == last.division:
            entry.target = boardroom.target_place(
                league.season.sizes,
                entry.division,
                entry.seeding,
                league.season.play_offs,
                last.place,
            )
            entry.save(update_fields=["target"])


def meet(league: League) -> None:
    """At a season's end each person's board judges him, and other clubs make their offers."""
    if not has_boards(league):
        return
    assert league.season
    for club in league.clubs.exclude(tenure=None).select_related("tenure"):
        assert club.tenure
        opinion = Opinion(Campaign(club, league.season))
        appraisal = Appraisal.objects.create(
            tenure=club.tenure,
            entry=opinion.entry,
            confidence=opinion.confidence,
            reasons=opinion.reasons,
            outcome=_outcome(opinion) if league.sackings else "",
        )
        tell(club, BoardMet(opinion.start, appraisal.confidence), *_act(club, appraisal))
        is_wanted = opinion.on_target and appraisal.confidence >= confidence.SOUGHT_AFTER
        if league.sackings and (is_wanted or appraisal.outcome == Outcome.SACKED):
            made = offers.make(club, appraisal)
            tell(club, *(JobOffered(each.club.name, each.club.division) for each in made))


def tell(club: Club, *happenings: Happening) -> None:
    """News between two seasons, which is dated by the last round."""
    assert club.league.season
    last_round = club.league.season.rounds.last()
    News.objects.bulk_create(
        News(club=club, tenure=club.tenure, round=last_round, kind=each.topic, facts=each.facts)
        for each in happenings
    )


def _outcome(opinion: Opinion) -> str:
    """Only a meeting gives a warning, so nobody is sacked in his first season at a club."""
    if opinion.is_failing:
        return Outcome.SACKED if opinion.under_warning else Outcome.WARNED
    return Outcome.REPRIEVED if opinion.under_warning else ""


def _act(club: Club, appraisal: Appraisal) -> list[Happening]:
    if appraisal.outcome == Outcome.SACKED:
        Tenure.objects.filter(pk=appraisal.tenure_id).update(ending=Tenure.Ending.SACKED)
        return [Sacked(club.name)]
    if appraisal.outcome == Outcome.WARNED:
        return [BoardWarned()]
    return [BoardRelented()] if appraisal.outcome == Outcome.REPRIEVED else []
