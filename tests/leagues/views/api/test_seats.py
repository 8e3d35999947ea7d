from collections import Counter

import pytest

from ftbl_site.accounts import bots
from leagues.hosting import joining
from leagues.models import Fixture, League
from matches.engine.touchline import HABITS
from tests.support.api import Program
from tests.support.matches import play_out


def me(user, league):
    return Program(user).get(f"/leagues/{league.slug}/me")


def test_play_seats_the_caller_under_the_rules_he_asks_for(bot, clock):
    seat = Program(bot).post("/play", {"rules": "touchline"})
    club = bot.clubs.get()
    assert (seat, club.league.rules) == ({"league": club.league.slug, "club": club.pk}, "touchline")


def test_asking_twice_gives_the_same_seat(bot, clock):
    program = Program(bot)
    assert [program.post("/play"), program.post("/play")] == program.get("/me")["seats"] * 2


def test_bots_play_with_bots_and_people_with_people(bot, owner, member, clock):
    arrivals = [owner, bot, member, bots.create("Second")]
    slugs = [Program(each).post("/play")["league"] for each in arrivals]
    assert slugs[0] == slugs[2] != slugs[1] == slugs[3]


def test_a_club_can_be_chosen_and_handed_back(host, owner, bot):
    league, program = host.league(owner, admits_bots=True), Program(bot)
    free = league.clubs.filter(manager=None).last()
    assert program.post(f"/leagues/{league.slug}/join", {"club": free.pk})["club"] == free.pk
    program.post(f"/leagues/{league.slug}/leave")
    assert not bot.clubs.exists()


@pytest.mark.parametrize("admits_bots", [True, False])
def test_an_invite_seats_a_bot_only_if_the_host_allows_it(host, owner, bot, admits_bots):
    league = host.lobby(owner, public=False, admits_bots=admits_bots)
    answer = Program(bot).send("POST", f"/invites/{league.invite_token}")
    assert answer.json().get("code") == (None if admits_bots else "not_admitted")
    assert league.room.members.contains(bot) == admits_bots


def test_before_kick_off_a_manager_has_a_fixture_and_no_match(host, owner):
    league = host.league(owner)
    club = owner.clubs.get()
    fixture = Fixture.objects.of(club).in_round(league).get()
    wanted = {"club": club.pk, "fixture": fixture.pk, "match": None, "side": None, "rival": None}
    assert wanted.items() <= me(owner, league).items()


def test_in_play_he_has_a_match_and_a_side_until_its_whistle(host, owner, clock):
    league = host.kick_off(host.league(owner, rules="touchline"))
    fixture = Fixture.objects.of(owner.clubs.get()).in_round(league).get()
    shown = me(owner, league)
    assert (shown["match"], shown["side"]) == (fixture.match_id, fixture.match.side_of(owner.pk))
    play_out(fixture.match, clock)
    assert me(owner, league)["match"] is None


def test_the_end_of_a_round_in_play_is_no_deadline_of_his(host, owner):
    assert me(owner, host.kick_off(host.league(owner)))["deadline"] is None


def test_a_match_that_kicked_off_before_he_came_is_not_his(host, owner, member):
    league = host.kick_off(host.league(owner, rules="touchline"))
    joining.join(league, member)
    assert me(member, league)["match"] is None


def test_a_watcher_has_nothing(host, owner, outsider):
    shown = me(outsider, host.league(owner))
    assert [shown[each] for each in ("club", "fixture", "match", "side")] == [None] * 4


@pytest.mark.parametrize("level", [3, 4])
def test_a_robots_habit_is_told_only_where_the_pages_tell_it(host, owner, level):
    league = host.league(owner, rules="touchline", level=level)
    rival = me(owner, league)["rival"]
    habit = HABITS[league.clubs.get(pk=rival["club"]).habit.name].favourites
    assert rival["habit"] == (habit if level == 3 else None)


def test_a_rivals_calls_are_counted_from_finished_matches_alone(host, owner):
    league = host.kick_off(host.play_round(host.league(owner, clubs=2, rules="touchline")))
    first = Fixture.objects.settled().get()
    tally = getattr(first, f"{first.side_of(owner.clubs.get()).other}_tally")
    given = me(owner, league)["rival"]["calls"]
    assert {when: made for when, calls in given.items() if (made := +Counter(calls))} == tally


def test_the_next_season_begins_when_asked_for(host, owner):
    league, program = host.league(owner, clubs=2, legs=1), Program(owner)
    host.play_season(league)
    program.post(f"/leagues/{league.slug}/play-again")
    assert host.until(league, League.Stage.ORDERS).season.number == 2


def test_news_is_read_without_being_marked(host, owner):
    league = host.play_round(host.league(owner))
    (item,) = Program(owner).get(f"/leagues/{league.slug}/news")["items"]
    stored = owner.clubs.get().news.get()
    assert (item["text"], stored.read) == (stored.text, False)
