from django.urls import reverse

from leagues.reports.standings import division_table


def test_a_private_leagues_title_and_record_show_only_to_its_members(host, owner, member, client):
    league = host.play_season(host.league(owner, member, clubs=2, public=False, name="Hush"))
    top = division_table(league.season, 1)[0]
    address = reverse("manager", args=[top.club.manager_id])
    seen_from_outside = client.get(address)
    assert "Hush" not in seen_from_outside.text
    assert seen_from_outside.context["records"] == []
    client.force_login(member)
    page = client.get(address)
    [record] = page.context["records"]
    assert "Champions" in page.text
    assert (record.played, record.goals_for) == (2, top.line.goals_for)


def test_another_manager_can_be_muted_from_his_page(owner, member, client):
    client.force_login(owner)
    address = reverse("manager", args=[member.pk])
    assert reverse("mute", args=[member.pk]) in client.get(address).text
    owner.muted.add(member)
    assert reverse("unmute", args=[member.pk]) in client.get(address).text


def test_matches_against_robots_count_in_his_record_but_not_among_friends(host, owner, client):
    host.play_season(host.league(owner, clubs=2))
    page = client.get(reverse("manager", args=[owner.pk]))
    assert (page.context["overall"].played, page.context["records"]) == (2, [])
