from datetime import timedelta

from django.contrib.auth.models import AnonymousUser

from leagues import tasks
from leagues.hosting import friendlies, joining, owning
from leagues.models import Entry, Friendly, Trophy
from leagues.reports import records
from tests.support.leagues import pyramid


def played(person, viewer=None):
    return len(records.meetings(person, viewer or person))


def play_friendly(clock, one, other):
    friendlies.play(friendlies.send_challenge(one), other, 1)
    clock.advance(friendlies.COUNTDOWN)
    friendlies.kick_off(Friendly.objects.last().pk)


def test_both_people_get_their_own_side_of_a_result(host, owner, member):
    league = host.play_round(host.league(owner, member, clubs=2))
    fixture = league.season.competitions.get().fixtures.settled().get()
    home, away = fixture.home.manager, fixture.away.manager
    assert records.meetings(home, home) == [(away.pk, fixture.home_goals, fixture.away_goals)]
    assert records.meetings(away, away) == [(home.pk, fixture.away_goals, fixture.home_goals)]


def test_a_record_survives_leaving_a_private_league(host, owner, member):
    league = host.play_round(host.league(owner, member, public=False), 2)
    joining.leave(league, member)
    assert (played(member), played(member, AnonymousUser())) == (2, 0)


def test_a_record_and_its_trophies_survive_the_leagues_deletion(host, owner, member):
    league = host.play_season(host.league(owner, member, clubs=2))
    champion = league.season.entries.get(place=1).manager
    owning.delete(league)
    assert played(member, AnonymousUser()) == 2
    assert [each.title for each in records.trophies(champion, AnonymousUser())] == ["Champions"]


def test_a_record_survives_the_clearing_of_a_guest_rival(host, clock, owner, make_user):
    play_friendly(clock, owner, make_user("Gone", is_guest=True))
    clock.advance(timedelta(days=31))
    tasks.tidy()
    assert not Friendly.objects.exists()
    assert played(owner) == 1


def test_a_friendlys_result_is_secret_until_its_last_whistle(host, clock, owner, member):
    play_friendly(clock, owner, member)
    assert played(owner) == 0
    clock.move_to(Friendly.objects.get().match.ends_at)
    assert played(owner) == 1


def test_somebody_who_joins_for_the_last_round_takes_no_honours(host, owner, make_user):
    league = host.play_round(host.league(owner, clubs=pyramid(2, 2), public=False), 3)
    for club in league.clubs.filter(manager=None):
        joining.join(league, make_user(f"late{club.pk}"), club.pk)
    host.play_season(league)
    assert {entry.manager for entry in Entry.objects.all()} == {owner, None}
    assert not Trophy.objects.exclude(manager=owner).exists()


def test_honours_go_to_whoever_had_most_of_the_season_though_he_has_left(host, owner, member):
    league = host.play_round(host.league(owner, member, clubs=4, public=False), 4)
    club = member.clubs.get()
    joining.leave(league, member)
    assert host.play_season(league).season.entries.get(club=club).manager == member


def test_two_spells_at_one_club_count_together(host, owner, member):
    league = host.play_round(host.league(owner, member, clubs=4, public=False), 2)
    club = member.clubs.get()
    joining.leave(league, member)
    joining.join(host.play_round(league, 2), member, club.pk)
    assert host.play_season(league).season.entries.get(club=club).manager == member
