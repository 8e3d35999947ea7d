import pytest
from django.urls import reverse

from ftbl_site.accounts.models import User
from leagues.hosting.quickplay import play_now
from leagues.ladder import lists, profiles
from leagues.ladder.weeks import this_week
from leagues.models import Rating
from tests.support.api import Program
from tests.support.sessions import client_of


@pytest.fixture
def enter(make_user, clock):
    def make(name, value, matches=20, **account):
        week = {"week": this_week(), "week_value": 3000 - value, "week_matches": matches}
        manager = make_user(name, **account)
        return Rating.objects.create(manager=manager, value=value, matches=matches, **week).manager

    return make


def names(ladder):
    return [rung.manager.name for rung in ladder.best]


def test_only_accounts_with_enough_matches_are_listed(enter):
    enter("Second", 1500), enter("First", 1600), enter("New", 1700, matches=19)
    enter("Guest", 1800, is_guest=True), enter("Barred", 1900, is_active=False)
    assert names(lists.of_all_time()) == ["First", "Second"]


def test_the_weeks_best_go_by_that_week_alone(enter, clock):
    enter("Old hand", 1600), enter("In form", 1400, matches=5)
    assert names(lists.of_this_week()) == ["In form", "Old hand"]
    clock.advance(7 * 24 * 3600)
    assert names(lists.of_this_week()) == []


def test_ones_own_place_agrees_with_the_list(enter):
    people = [enter("A", 1600), enter("B", 1500.1), enter("C", 1500.1)]
    enter("Guest", 1800, is_guest=True)
    ladder = lists.of_all_time()
    assert [ladder.rung_of(each) for each in people] == ladder.best


def test_ones_own_place_in_the_week_goes_by_that_week(enter):
    old_hand, in_form = enter("Old hand", 1600), enter("In form", 1400)
    assert [lists.of_this_week().rung_of(each).place for each in (in_form, old_hand)] == [1, 2]


def test_a_guest_sees_his_rating_and_how_to_be_listed(enter):
    page = client_of(enter("Guest", 1555, is_guest=True)).get(reverse("ladder")).text
    assert "1555" in page
    assert "to be listed" in page


@pytest.mark.parametrize("people", [3, 300])
def test_the_page_takes_the_same_queries_however_many_are_rated(
    enter, people, django_assert_num_queries
):
    users = User.objects.bulk_create(User(username=f"u{each}") for each in range(people))
    Rating.objects.bulk_create(Rating(manager=each, matches=30) for each in users)
    client = client_of(enter("Own", 1300))
    with django_assert_num_queries(6):
        client.get(reverse("ladder"))


def test_a_managers_page_has_his_curve_and_his_habits(host, owner, client):
    host.play_round(play_now(owner, "touchline"), 2)
    assert [point.x for point in profiles.curve(owner).points] == [0, 100]
    assert all(99 <= sum(habit.shares) <= 101 for habit in profiles.habits(owner))
    page = client.get(reverse("manager", args=[owner.pk])).text
    assert "Provisional: 2 of 20" in page
    assert "Habits" in page


def test_bots_are_listed_apart_from_people(enter):
    enter("Person", 1500), enter("Reader", 1600, is_bot=True)
    assert names(lists.of_all_time()) == ["Person"]
    assert names(lists.of_all_time(bots=True)) == ["Reader [bot]"]


def test_a_bot_leaves_the_ladder_with_its_banned_keeper(enter):
    enter("Reader", 1600, is_bot=True, keeper=enter("Keeper", 1500, is_active=False))
    assert names(lists.of_all_time(bots=True)) == []


def test_a_bots_page_gives_its_place_among_bots(enter, client):
    enter("Person", 1700)
    page = client.get(reverse("manager", args=[enter("Reader", 1600, is_bot=True).pk])).text
    assert "1st on the ladder" in page
    assert reverse("ladder_bots") in page


@pytest.mark.parametrize(
    ("query", "best"),
    [("", ["First", "Second"]), ("?period=week", ["Second", "First"]), ("?of=bots", ["B [bot]"])],
)
def test_the_api_lists_the_best_first(enter, query, best):
    enter("Second", 1500), enter("First", 1600), enter("B", 1700, is_bot=True)
    items = Program().get(f"/ladder{query}")["items"]
    assert [each["manager"]["name"] for each in items] == best


def test_a_line_of_the_api_has_a_place_a_rating_and_matches(enter):
    manager = {"id": enter("First", 1600.4).pk, "name": "First", "bot": False}
    line = {"place": 1, "manager": manager, "rating": 1600, "matches": 20}
    assert Program().get("/ladder") == {"items": [line]}
