"""Small careers, and seasons that go as well or as badly as a test needs."""

from leagues.hosting import careers
from leagues.matchday import seasons, skipping
from leagues.models import Fixture, League
from tests.support.leagues import pyramid

Stage = League.Stage


def small_career(host, owner, sizes=(4,), sackings=True, **plan):
    """Its manager is in the bottom division."""
    plan = {"name": f"Club {len(sizes)}A career", "management": True, "public": False} | plan
    league = host.league(owner, clubs=pyramid(*sizes), kind=League.Kind.CAREER, **plan)
    if sackings:
        careers.allow_sackings(league, owner)
        league.refresh_from_db()
    return league


def rig_season(host, league, manager, wins):
    """Play up to the last league round, and turn all his results into wins or into defeats."""
    league.refresh_from_db()
    if league.stage == Stage.FINISHED:
        seasons.play_again(league)
    host.until(league, Stage.ORDERS)
    club = league.clubs.get(manager=manager)
    fixtures = Fixture.objects.in_division(league.season, club.division)
    last = max(fixtures.values_list("round__number", flat=True))
    while league.round_number < last:
        if league.pace_rules.can_skip:
            skipping.skip(league, League.Skip.ROUND)
        host.play_round(league)
    for fixture in fixtures.settled():
        winner = "home" if fixture.home_id < fixture.away_id else "away"  # a clear pecking order
        goals = 1
        if club.pk in (fixture.home_id, fixture.away_id):
            winner, goals = fixture.side_of(club) if wins else fixture.side_of(club).other, 9
        at_home = winner == "home"
        Fixture.objects.filter(pk=fixture.pk).update(
            winner=winner,
            home_goals=goals * at_home,
            away_goals=goals * (not at_home),
            home_expected=3 * at_home,
            away_expected=3 * (not at_home),
        )
    return club


def finish_season(host, league):
    while league.stage != Stage.FINISHED:
        if league.pace_rules.can_skip:
            skipping.skip(league, League.Skip.SEASON)
        host.step(league)
    return league


def good_season(host, league, manager):
    rig_season(host, league, manager, wins=True)
    return finish_season(host, league)


def bad_season(host, league, manager):
    """He loses every match but perhaps the last, when the board had asked for first place."""
    club = rig_season(host, league, manager, wins=False)
    club.entries.filter(season=league.season).update(target=1)
    return finish_season(host, league)


def sacked(host, league, manager):
    return bad_season(host, bad_season(host, league, manager), manager)
