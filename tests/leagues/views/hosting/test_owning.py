import pytest
from django.urls import reverse

from leagues.models import League
from matches import chat
from matches.models import ChatLine


@pytest.fixture
def league(host, owner, member, client):
    client.force_login(owner)
    return host.league(owner, member)


def test_no_setting_is_open_to_another_manager(league, member, client):
    client.force_login(member)
    assert client.get(reverse("league_settings", args=[league.slug])).status_code == 403
    routes = {"pace": [], "pause": [], "resume": [], "renew_invite": [], "delete": []}
    routes |= {"remove_member": [member.pk], "hand_over": [member.pk], "delete_chat_line": [1]}
    for route, more in routes.items():
        assert client.post(reverse(f"league_{route}", args=[league.slug, *more])).status_code == 403


def test_renewing_the_invite_closes_the_old_link(league, client):
    client.post(reverse("league_renew_invite", args=[league.slug]))
    assert client.get(reverse("league_invite", args=[league.invite_token])).status_code == 404


def test_the_owner_deletes_chat_lines_of_his_own_league_only(league, host, member, client):
    here = chat.say(league.room, member, "rude")
    elsewhere = chat.say(host.lobby(member).room, member, "polite")
    for line in (here, elsewhere):
        client.post(reverse("league_delete_chat_line", args=[league.slug, line.pk]))
    assert list(ChatLine.objects.all()) == [elsewhere]


def test_a_saved_timetable_comes_back_in_the_form(league, client):
    chosen = {"weekdays": [0, 4], "times": "19.30 8:00", "zone": "Asia/Tokyo", "rounds": 3}
    address = reverse("league_pace", args=[league.slug])
    page = client.post(address, chosen | {"pace": "scheduled"}, follow=True)
    assert "Mondays and Fridays at 08:00 and 19:30 Asia/Tokyo" in page.text
    assert 'value="08:00, 19:30"' in page.text


def test_a_bad_timetable_leaves_the_old_pace(league, client):
    page = client.post(reverse("league_pace", args=[league.slug]), {"pace": "scheduled"})
    assert (page.status_code, League.objects.get().pace) == (400, "live")


def test_only_the_owner_starts_the_league(client, host, owner, member):
    league = host.lobby(owner, member)
    client.force_login(member)
    assert client.post(reverse("league_start", args=[league.slug])).status_code == 403
    client.force_login(owner)
    client.post(reverse("league_start", args=[league.slug]))
    assert League.objects.get().stage == League.Stage.DRAW
