from django.urls import reverse

from leagues.hosting import merging, tidying
from leagues.models import Achievement, Fixture, League
from tests.support.careers import good_season, small_career


def kinds(person):
    return set(person.achievements.values_list("kind", flat=True))


def play_until_somebody_wins(host, league):
    while not (won := Fixture.objects.filter(round__season=league.season).exclude(winner="")):
        host.play_round(league)
    return won[0].home if won[0].winner == "home" else won[0].away


def test_a_first_win_is_noted_when_its_round_is_settled(host, owner, member):
    league = host.league(owner, member, clubs=2, management=True, public=False)
    winner = play_until_somebody_wins(host, league).manager
    first_win = Achievement.objects.get(kind="first_win")
    assert first_win.manager == winner
    assert first_win.round_number == Fixture.objects.exclude(winner="").get().round.number


def test_nothing_is_noted_while_a_match_is_in_play(host, owner, member):
    league = host.league(owner, member, clubs=2, management=True, public=False)
    while not Fixture.objects.exclude(winner="").exists():  # a draw would earn nothing anyway
        host.kick_off(league)
        assert not Achievement.objects.exists()
        host.step(league)
    assert Achievement.objects.exists()


def test_a_league_without_management_gives_none(host, owner, member):
    host.play_season(host.league(owner, member, clubs=2, public=False))
    assert not Achievement.objects.exists()


def test_a_seasons_achievements_outlive_its_league(client, host, owner):
    league = good_season(host, small_career(host, owner, sizes=(4, 4)), owner)
    tidying.erase(League.objects.get(pk=league.pk))
    assert {"title", "promotion", "top_flight"} <= kinds(owner)
    client.force_login(owner)
    page = client.get(reverse("manager", args=[owner.pk])).text
    assert '<b>The big time</b><span class="visually-hidden">, achieved.' in page


def test_a_stranger_does_not_see_what_was_achieved_in_private(client, host, owner):
    good_season(host, small_career(host, owner), owner)
    assert "title" in kinds(owner)
    assert "Achievements" not in client.get(reverse("manager", args=[owner.pk])).text


def test_a_guests_achievements_join_those_of_his_account(clock, owner, make_user):
    guest = make_user("Guest", is_guest=True)
    for person, kind in (guest, "cup"), (guest, "title"), (owner, "title"):
        person.achievements.create(
            kind=kind, public=True, club_name=person.name, season_number=1, won_at=owner.date_joined
        )
    merging.bring_along(guest, owner)
    guest.delete()
    assert dict(owner.achievements.values_list("kind", "club_name")) == {
        "cup": "Guest",
        "title": "Olive",
    }
