"""Finds the pages in the URL configuration, so a new one is checked without being listed."""

import re

import pytest
from django.conf import settings
from django.urls import reverse
from playwright.sync_api import expect

from ftbl_site.server import busy
from ftbl_site.web import errors
from leagues.hosting import careers, friendlies, joining
from leagues.models import Fixture, League, Player
from tests.support.accessibility import NARROWEST, faults
from tests.support.field import allow_in_console, stop_the_countdown
from tests.support.leagues import Stage
from tests.support.routes import CARDS, routes
from tests.support.sessions import client_of
from tests.support.world import World

# Each is as long as it may be, with nowhere to break.
LONG_LEAGUE = "Llanfairpwllgwyngyllgogerychwyrndrobwllllantysiliogogo<b>&Co"
LONG_CLUB = "WolverhamptonWanderersReserveTeams<b>&Co"
LONG_PERSON = "Wolfeschlegelsteinhausenberger"
# What scripts draw comes after the page has loaded. A party's phone and the big screen may have no
# match to draw.
UNDRAWN = """
    #swagger-ui:not(:has(.opblock)),
    .stage[data-status]:not([data-revealed], #pad *, #tv-stage *)
""".strip()
# These have tests of their own.
ERROR_PAGES, NEEDS_MAIL = {"errors/page.html", "server/busy.html"}, "password_reset"


@pytest.fixture
def owner(make_user):
    return make_user(LONG_PERSON)


@pytest.fixture
def member(make_user):
    return make_user(LONG_PERSON[::-1])


@pytest.fixture
def world(site, host, owner, member):
    world = World(host, owner, member, name=LONG_LEAGUE)
    joining.rename(world.club, LONG_CLUB)
    return world


def page_templates():
    """Those that extend another, and that none extends."""
    folder = settings.TEMPLATES[0]["DIRS"][0]
    parents = {
        path.relative_to(folder).as_posix(): found[1]
        for path in folder.rglob("*.html")
        if (found := re.search(r'{% extends "(.+?)"', path.read_text()))
    }
    return parents.keys() - parents.values()


def template_of(answer):
    is_a_page = answer.status_code == 200 and b"<!doctype html>" in answer.content.lower()
    return answer.templates[0].name if is_a_page else None


def pages_of_the_routes(world, people):
    """Who sees each, where, and its template. A route has two if it shows two templates."""
    found, reached = {}, set()
    for user in people:
        client = client_of(user)
        for name in routes():
            answer = client.get(path := world.address(name), follow=True)
            shown = answer.resolver_match.view_name
            is_open = answer.status_code in (200, 405) or errors.is_for_the_api(answer.wsgi_request)
            if is_open and (shown != "sign_in" or name == shown):
                reached.add(name)
            if template := template_of(answer):
                found.setdefault((shown, template), (user, path, template))
    assert routes().keys() - CARDS == reached, "let somebody in the World open these"
    return list(found.values())


def pages_in_other_states(world, host, owner, member):
    running = host.league(member, kind=League.Kind.CAREER, public=False)
    League.objects.filter(pk=running.pk).update(skip=League.Skip.SEASON)
    career = host.until(careers.start_career(owner, "pitch", 1, "Bury"), Stage.ORDERS)
    rival = Player.objects.filter(club__league=world.league, club__manager=member).first()
    finished = host.play_season(host.league(owner, clubs=2, legs=1, name=LONG_LEAGUE))
    lobby = host.lobby(owner, name=LONG_LEAGUE)
    groups = host.play_round(host.league(owner, clubs=4, shape="groups", legs=1, public=False), 3)
    challenge = friendlies.send_challenge(owner)
    return [
        (None, challenge.get_absolute_url()),
        (world.guest, reverse("account")),
        (member, world.address("career_office", slug=running.slug)),
        (owner, challenge.get_absolute_url()),
        (owner, world.address("player", player_id=rival.pk)),
        (owner, world.address("career_office", slug=career.slug)),
        (owner, world.address("league_play_offs", slug=career.slug)),
        *(
            (owner, world.address(name, slug=groups.slug))
            for name in ("league_table", "league_cup")
        ),
        *((owner, each.get_absolute_url()) for each in (groups, lobby, career, finished)),
    ]


def stand_in(page, path, answer):
    """For a page that the running site has no cause to give."""
    page.route(
        path,
        lambda route: route.fulfill(
            status=answer.status_code, body=answer.content, content_type=answer["Content-Type"]
        ),
    )


def faults_at(page, path):
    assert page.goto(path).ok, path
    expect(page.locator(UNDRAWN), path).to_have_count(0)
    found = [f"{path}: {each}" for each in (*faults(page), *page.errors)]
    page.errors.clear()
    return found


def test_no_page_has_a_serious_axe_fault_or_breaks_on_a_small_screen(
    visit, clock, world, host, owner, member, operator
):
    others = pages_in_other_states(world, host, owner, member)
    stop_the_countdown(clock)
    pages = [
        *((user, at, template_of(client_of(user).get(at, follow=True))) for user, at in others),
        *pages_of_the_routes(world, [owner, None, operator]),
    ]
    shown = {template for *_, template in pages}
    assert page_templates() - shown == ERROR_PAGES, "add a state that shows these templates"

    browsers = {user: visit(user, viewport=NARROWEST) for user in {each[0] for each in pages}}
    found = [fault for user, path, _ in pages for fault in faults_at(browsers[user], path)]
    assert not found, "\n".join(found)


def test_nor_has_the_game_field_in_play_with_every_pane_open(visit, clock, host, owner):
    league = host.league(owner, name=LONG_LEAGUE)
    joining.rename(league.clubs.get(manager=owner), LONG_CLUB)
    league = host.kick_off(league)
    stop_the_countdown(clock)
    assert faults_at(visit(owner), league.get_absolute_url()) == []


def test_a_rivals_long_name_does_not_hide_that_you_are_awaited(visit, clock, host, owner, member):
    league = host.league(owner, member)
    for club in league.clubs.filter(manager__isnull=False):
        joining.rename(club, f"{club.pk}{LONG_CLUB}"[: len(LONG_CLUB)])
    stop_the_countdown(clock)
    for person in owner, member:
        page = visit(person, phone=True)
        page.goto(league.get_absolute_url())
        page.locator(".status").scroll_into_view_if_needed()
        you = page.locator(".status").get_by_text("you", exact=True)
        expect(you).to_be_in_viewport(ratio=0.9)


def test_nor_has_the_home_page_with_the_exhibition_on(visit, clock, host):
    host.kick_off(host.league())
    stop_the_countdown(clock)
    page = visit(viewport=NARROWEST)
    assert faults_at(page, reverse("home")) == []
    expect(page.locator(".stage")).to_be_visible()


def test_nor_has_an_error_page(visit, rf):
    page = visit(viewport=NARROWEST)
    stand_in(page, "/failing/", errors.server_error(rf.get("/")))
    stand_in(page, "/busy/", busy.full_house(rf.post("/"), resend=True))
    for path, status in ("/nowhere/", 404), ("/failing/", 500), ("/busy/", 503):
        assert page.goto(path).status == status
        assert page.locator(".masthead").is_visible()
        assert faults(page) == []
        allow_in_console(page, f"status of {status}")


def test_nor_has_the_page_that_only_a_site_with_mail_shows(visit, client, settings):
    settings.FTBL_MAIL = True
    page, path = visit(viewport=NARROWEST), reverse(NEEDS_MAIL)
    stand_in(page, path, client.get(path))
    assert faults_at(page, path) == []


def test_nor_has_any_kind_of_page_in_the_admin(visit, clock, host, make_user):
    boss = make_user("Boss", is_staff=True, is_superuser=True)
    league = host.play_round(host.league(boss))
    stop_the_countdown(clock)
    paths = [
        reverse("admin:index"),
        reverse("admin:leagues_league_changelist"),
        reverse("admin:leagues_league_change", args=[league.pk]),
        reverse("admin:matches_match_change", args=[Fixture.objects.settled().first().match_id]),
        reverse("admin:accounts_user_change", args=[boss.pk]),
    ]
    page = visit(boss, viewport=NARROWEST)
    found = faults_at(visit(viewport=NARROWEST), reverse("admin:login"))
    found += [fault for path in paths for fault in faults_at(page, path)]
    assert not found, "\n".join(found)


def test_a_serious_fault_is_found(visit):
    page = visit()
    page.goto(reverse("sign_in"))
    page.locator("main").evaluate("(main) => main.append(document.createElement('button'))")
    assert [fault.partition(":")[0] for fault in faults(page)] == ["button-name"]
