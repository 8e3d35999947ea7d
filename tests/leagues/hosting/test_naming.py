from django.urls import reverse

from ftbl_site.templatetags.ftbl import club_name
from leagues.hosting import joining
from leagues.matchday import orders, seasons
from matches.models import Match


def names_on_scoreboards():
    badges = (badge for match in Match.objects.all() for badge in (match.home, match.away))
    return {badge["manager"] for badge in badges if "manager" in badge}


def test_scoreboards_name_people_and_no_robot(host, owner, member):
    host.kick_off(host.league(owner, member))
    assert names_on_scoreboards() == {owner.name, member.name}


def test_a_latecomer_is_named_on_the_match_that_is_taking_orders(host, owner, member):
    club = joining.join(host.league(owner), member)
    fixture = orders.open_fixture(club)
    assert getattr(fixture.match, fixture.side_of(club))["manager"] == member.name


def test_a_new_name_reaches_his_club_as_text(host, owner):
    host.lobby(owner)
    owner.name = "<b>Sam"
    owner.save()
    assert "&lt;b&gt;Sam</span>" in club_name(owner.clubs.get())


def test_a_club_that_is_named_after_its_person_does_not_repeat_him():
    badge = {"name": "Sam United", "colours": ["#000000", "#ffffff"], "manager": "Sam"}
    assert club_name(badge).count("Sam") == 1


def test_a_club_that_is_left_names_nobody(host, owner, member):
    league, club = host.league(owner, member), member.clubs.get()
    joining.leave(league, member)
    club.refresh_from_db()
    assert (club.manager_name, names_on_scoreboards()) == ("", {owner.name})


def test_a_deleted_account_leaves_the_scoreboards_of_its_matches(host, owner, member):
    host.play_round(host.league(owner, member))
    member.delete()
    assert names_on_scoreboards() == {owner.name}


def test_an_earlier_seasons_table_does_not_name_todays_manager(client, host, owner):
    league = host.play_season(host.league(owner, clubs=2, legs=1))
    seasons.play_again(league)
    host.until(league, league.Stage.ORDERS)
    table = reverse("league_table", args=[league.slug])
    named = [f">{owner.name}</span>" in client.get(table, {"season": n}).text for n in (1, 2)]
    assert named == [False, True]
