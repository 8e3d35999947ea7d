from copy import deepcopy
from functools import partial

import pytest
from django.contrib.auth import get_user
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse

from ftbl_site.accounts.models import User
from ftbl_site.accounts.tasks import clear_expired_sessions
from ftbl_site.web.models import Receipt
from leagues.hosting import friendlies
from leagues.hosting.careers import STARTING_CLUBS
from leagues.models import Challenge, Club, League
from matches.models import ChatLine, Room
from tests.support.races import at_once

LEAGUE = {
    "name": "Works",
    "format": "wheel",
    "pace": "live",
    "source": "own",
    "legs": 1,
    "level": 1,
    "strength": "even",
    "access": "public",
}


class Browser(Client):
    """Has loaded one page, and sends that page's CSRF token with every form."""

    def __init__(self, user=None):
        super().__init__(enforce_csrf_checks=True)
        if user:
            self.force_login(user)
        self.token = str(self.get(reverse("friendly_new")).context["csrf_token"])

    def submit(self, path, **fields):
        return self.post(path, {"csrfmiddlewaretoken": self.token, **fields})

    def before_the_answer(self):
        twin = Browser()
        twin.cookies, twin.token = deepcopy(self.cookies), self.token
        return twin


@pytest.fixture
def say(db, clock):
    path, browser = reverse("room_chat", args=[Room.objects.create().pk]), Browser()
    return partial(browser.submit, path)


def double_tap(browser, path, **fields):
    taps = browser, browser.before_the_answer()
    return at_once(*(partial(each.submit, path, once="tap", **fields) for each in taps))


@pytest.mark.parametrize("signed_in", [False, True], ids=["visitor", "signed in"])
@pytest.mark.parametrize(
    ("route", "fields", "made"),
    [
        ("play_now", {}, League),
        ("friendly_new", {}, Challenge),
        ("league_new", LEAGUE | {"pasted": "A\nB\nC\nD"}, League),
        ("career_new", {"format": "wheel", "level": 1, "club": STARTING_CLUBS[0].name}, League),
    ],
)
def test_a_double_tap_makes_one(transactional_db, clock, make_user, signed_in, route, fields, made):
    first, second = double_tap(Browser(signed_in and make_user()), reverse(route), **fields)
    assert first.url == second.url
    assert (made.objects.count(), User.objects.count()) == (1, 1)


def test_a_visitors_double_tap_takes_a_challenge_for_himself(transactional_db, clock, owner):
    challenge, browser = friendlies.send_challenge(owner), Browser()
    answers = double_tap(browser, reverse("friendly_play", args=[challenge.token, 1]))
    assert [answer.status_code for answer in answers] == [302, 302]
    assert Challenge.objects.get().opponent == get_user(browser)


def test_a_visitors_double_tap_takes_one_club(transactional_db, host, owner):
    league, browser = host.league(owner), Browser()
    club = league.clubs.filter(manager=None).first()
    answers = double_tap(browser, reverse("league_join", args=[league.slug]), club=club.pk)
    assert [answer.status_code for answer in answers] == [302, 302]
    assert Club.objects.get(pk=club.pk).manager == get_user(browser)


def test_a_retried_line_is_said_once_and_is_not_counted_twice(say, clock, settings):
    settings.FTBL_LIMITS = settings.FTBL_LIMITS | {"chat": "1/hour"}
    say(text="Goal", once="a")
    clock.advance(300)
    assert say(text="Goal", once="a").status_code == 204
    assert ChatLine.objects.count() == 1


def test_another_action_or_other_text_is_no_repeat(say):
    for text, action in ("Goal", "a"), ("Goal", "b"), ("Offside", "b"):
        say(text=text, once=action)
    assert ChatLine.objects.count() == 3


def test_an_unnamed_action_repeats_only_for_a_moment(say, clock):
    for wait in 0, 1, 2:
        clock.advance(wait)
        say(text="Goal")
    assert ChatLine.objects.count() == 2


def test_a_refused_action_can_be_tried_again(say, settings):
    limits = settings.FTBL_LIMITS
    settings.FTBL_LIMITS = limits | {"chat": "0/hour"}
    assert say(text="Goal", once="a").status_code == 429
    settings.FTBL_LIMITS = limits
    say(text="Goal", once="a")
    assert ChatLine.objects.count() == 1


def test_another_file_is_no_repeat(db, clock):
    browser = Browser()
    for clubs in b"A\nB\nC\nD", b"A\nB\nC\nD", b"E\nF\nG\nH":
        browser.submit(reverse("league_new"), files=SimpleUploadedFile("c.txt", clubs), **LEAGUE)
    assert League.objects.count() == 2


def test_two_visitors_are_two_guests(db, clock):
    for _ in range(2):
        Browser().submit(reverse("friendly_new"), once="same")
    assert (User.objects.count(), Challenge.objects.count()) == (2, 2)


def test_an_old_csrf_cookie_is_no_key_to_a_guest(db, clock):
    browser = Browser()
    late = browser.before_the_answer()
    browser.submit(reverse("friendly_new"))
    clock.advance(60)
    late.submit(reverse("friendly_new"))
    assert get_user(late) != get_user(browser)


def test_whoever_comes_after_a_sign_out_is_a_new_guest(db, clock):
    browser = Browser()
    for route in "friendly_new", "sign_out", "friendly_new":
        browser.token = browser.cookies["csrftoken"].value
        browser.submit(reverse(route))
    assert User.objects.count() == 2


def test_old_receipts_are_cleared_away(say, clock):
    say(text="Old", once="a")
    clock.advance(3600)
    say(text="New", once="b")
    clear_expired_sessions()
    assert Receipt.objects.count() == 1


SIGN_UP = {"username": "Sam", "password1": "four-four-two", "password2": "four-four-two"}


def test_both_taps_on_sign_up_sign_him_in(transactional_db, clock):
    answers = double_tap(Browser(), reverse("sign_up"), **SIGN_UP)
    assert [answer.wsgi_request.user for answer in answers] == [User.objects.get()] * 2


def test_a_late_second_tap_on_sign_up_signs_in_only_its_own_browser(db, clock):
    first, stranger = Browser(), Browser()
    second = first.before_the_answer()
    for browser in first, second, stranger:
        browser.submit(reverse("sign_up"), once="tap", **SIGN_UP)
    assert (get_user(second).username, get_user(stranger).is_anonymous) == ("Sam", True)
