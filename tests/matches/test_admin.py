import pytest
from django.urls import reverse

from tests.support.matches import live_match


@pytest.fixture
def operator(client, make_user):
    user = make_user(is_staff=True, is_superuser=True)
    client.force_login(user, "django.contrib.auth.backends.ModelBackend")
    return client


def test_the_operator_sees_the_seed_and_the_result_only_at_full_time(operator, clock):
    match = live_match()
    result = ">{home}-{away}<".format_map(match.timeline[-1]["score"])
    page = reverse("admin:matches_match_change", args=[match.pk])

    during = operator.get(page).text
    assert ">0-0<" in during
    assert result not in during
    assert match.seed not in during

    clock.advance(600)
    after = operator.get(page).text
    assert result in after
    assert match.seed in after


def test_the_list_cannot_be_filtered_by_a_secret(operator):
    live_match()
    page = reverse("admin:matches_match_changelist")
    assert operator.get(page, {"format__exact": "wheel"}).status_code == 200
    assert operator.get(page, {"seed__startswith": "a"}).status_code == 400


def test_a_match_cannot_be_deleted_from_under_its_round(operator):
    page = reverse("admin:matches_match_delete", args=[live_match().pk])
    assert operator.post(page, {"post": "yes"}).status_code == 403
