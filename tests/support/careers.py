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


def rig_season(host, league, manager, place):
    """Play up to the last league round, and rewrite the results so that he stands at `place`.

    Each club has beaten all those below it. A `place` of -1 is the last.
    """
    league.refresh_from_db()
    if league.stage == Stage.FINISHED:
        seasons.play_again(league)
    host.until(league, Stage.ORDERS)
    club = league.clubs.get(manager=manager)
    fixtures = Fixture.objects.in_division(league.season, club.division)
    last = max(fixtures.values_list("round__number", flat=True))
    while league.round_number < last:
        _move_on(host, league)
    order = [each.pk for each in league.clubs.filter(division=club.division) if each != club]
    # His last rival goes to the bottom, or beating him could lift the manager above `place`.
    last_rivals = [
        each.opponent_of(club).pk for each in fixtures.of(club).filter(round__number=last)
    ]
    order.sort(key=last_rivals.__contains__)
    order.insert(len(order) if place == -1 else place - 1, club.pk)
    for fixture in fixtures.settled():
        at_home = order.index(fixture.home_id) < order.index(fixture.away_id)
        goals = 9 if club.pk in (fixture.home_id, fixture.away_id) else 1  # no tie-break is close
        Fixture.objects.filter(pk=fixture.pk).update(
            winner="home" if at_home else "away",
            home_goals=goals * at_home,
            away_goals=goals * (not at_home),
            home_expected=3 * at_home,
            away_expected=3 * (not at_home),
        )
    return club


def finish_season(host, league):
    while league.stage != Stage.FINISHED:
        _move_on(host, league)
    return league


def good_season(host, league, manager):
    rig_season(host, league, manager, place=1)
    return finish_season(host, league)


def bad_season(host, league, manager):
    """He loses every match but perhaps the last, when the board had asked for first place."""
    club = rig_season(host, league, manager, place=-1)
    club.entries.filter(season=league.season).update(target=1)
    return finish_season(host, league)


def sacked(host, league, manager):
    return bad_season(host, bad_season(host, league, manager), manager)


def _move_on(host, league):
    league.refresh_from_db()
    if league.due_at:
        host.step(league)
    else:
        skipping.skip(league, League.Skip.ROUND)
        league.refresh_from_db()
