import pytest
from django.urls import reverse

from leagues.hosting import friendlies
from leagues.models import League
from matches.models import Match


@pytest.fixture
def league(host, owner, member):
    return host.kick_off(host.league(owner, member))


def act(client, model, action, obj):
    chosen = {"action": action, "_selected_action": obj.pk}
    return client.post(reverse(f"admin:leagues_{model}_changelist"), chosen)


def test_no_page_shows_a_seed_a_key_or_the_final_whistle(admin_client, league, owner):
    club, challenge = owner.clubs.get(), friendlies.send_challenge(owner)
    pages = [reverse("admin:leagues_league_delete", args=[league.pk])]
    for model, obj in {"league": league, "club": club, "challenge": challenge}.items():
        pages.append(reverse(f"admin:leagues_{model}_changelist"))
        pages.append(reverse(f"admin:leagues_{model}_change", args=[obj.pk]))
    secrets = [league.seed, league.invite_token, club.calendar_token, challenge.token, "Due at"]
    for page in pages:
        response = admin_client.get(page)
        assert response.status_code == 200
        assert not [secret for secret in secrets if secret in response.text]


def test_the_final_whistle_cannot_be_found_by_filtering(admin_client, league):
    address = reverse("admin:leagues_league_changelist")
    assert admin_client.get(address, {"due_at__gt": "2020-01-01T00:00Z"}).status_code == 400
    assert admin_client.get(address, {"seed__startswith": "a"}).status_code == 400
    assert admin_client.get(address, {"format__exact": "wheel"}).status_code == 200


def test_a_season_cannot_be_edited_or_lose_a_club(admin_client, league, owner):
    change = reverse("admin:leagues_league_change", args=[league.pk])
    delete = reverse("admin:leagues_club_delete", args=[owner.clubs.get().pk])
    assert admin_client.post(change, {"round_number": 9}).status_code == 403
    assert admin_client.post(delete, {"post": "yes"}).status_code == 403


def test_the_operator_can_pause_a_league_and_remove_a_manager(admin_client, league, member):
    act(admin_client, "league", "pause", league)
    act(admin_client, "club", "remove_managers", member.clubs.get())
    assert League.objects.get().paused
    assert not member.clubs.exists()


def test_deleting_a_league_takes_its_matches(admin_client, league):
    admin_client.post(reverse("admin:leagues_league_delete", args=[league.pk]), {"post": "yes"})
    assert (League.objects.count(), Match.objects.count()) == (0, 0)
