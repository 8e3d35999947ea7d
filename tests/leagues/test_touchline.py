"""The Touchline rules in leagues and friendlies. The calls themselves are tested in `matches`."""

from datetime import timedelta

import pytest
from django.urls import reverse

from leagues import tasks
from leagues.hosting import friendlies, owning, quickplay
from leagues.matchday import orders, seasons, skipping
from leagues.models import Challenge, Fixture, Friendly, League, PlayerSeason
from leagues.reports import records, scouting
from leagues.reports.standings import division_table
from matches import reveal, spells
from matches.engine.touchline import HABITS
from matches.engine.verify import disagreements
from tests.support.leagues import pyramid

Stage = League.Stage


def own_fixture(league, person):
    return Fixture.objects.in_round(league).of(league.clubs.get(manager=person)).get()


def call(client, clock, match, person, choice="press"):
    """Make the first call, a second after it opens."""
    opened = next(each for each in match.timeline if each["type"] == "calls_open")
    clock.move_to(match.kicked_off_at + timedelta(milliseconds=opened["offset"] + 1000))
    client.force_login(person)
    return client.post(f"/matches/{match.pk}/calls/1/", {"call": choice}).status_code


def calls_of(match, side):
    match.refresh_from_db()
    return [each["calls"][side] for each in match.timeline if each["type"] == "calls"]


@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_a_pyramid_plays_a_season_whose_every_match_verifies(host, owner, format):
    plan = {"clubs": pyramid(2, 2), "format": format, "rules": "touchline", "management": True}
    host.play_season(host.league(owner, public=False, **plan))
    documents = [reveal.document(each.match) for each in Fixture.objects.all()]
    assert {each["rules"] for each in documents} == {"touchline"}
    assert [fault for each in documents for fault in disagreements(each)] == []


def test_robots_timelines_and_plans_are_stored_only_while_they_are_on_show(host, owner):
    league = host.kick_off(host.league(owner, rules="touchline"))
    stored = Fixture.objects.filter(round__number=1).exclude(
        match__timeline=None, match__plans=None
    )
    on_show = {each.pk: (each.match.timeline, each.match.plans) for each in stored.all()}
    own = own_fixture(league, owner)
    host.until(league, Stage.ORDERS)
    assert len(on_show) > 1
    assert list(stored.all()) == [own]
    for each in Fixture.objects.filter(pk__in=on_show):
        assert (each.match.timeline, each.match.plans) == on_show[each.pk]


@pytest.mark.parametrize("choice", ["press", "keep", "counter"])
def test_a_managers_call_is_the_one_that_is_settled(client, host, clock, owner, choice):
    league = host.kick_off(host.league(owner, rules="touchline"))
    fixture = own_fixture(league, owner)
    assert call(client, clock, fixture.match, owner, choice) < 300
    host.until(league, Stage.ORDERS)
    assert calls_of(fixture.match, fixture.side_of(owner.clubs.get()))[0] == choice
    fixture.refresh_from_db()
    assert fixture.home_goals == fixture.match.timeline[-1]["score"]["home"]


def test_a_removed_manager_makes_no_more_calls(client, host, clock, owner, member):
    league = host.kick_off(host.league(owner, member, rules="touchline"))
    match = own_fixture(league, member).match
    owning.remove_member(league, member.pk)
    assert 400 <= call(client, clock, match, member) < 500


def test_calls_alone_keep_a_seat(client, host, clock, owner):
    league = host.league(owner, clubs=6, rules="touchline")
    for _ in range(4):
        call(client, clock, own_fixture(host.kick_off(league), owner).match, owner)
        host.until(league, Stage.ORDERS)
    assert owner.clubs.exists()


def test_an_absent_manager_follows_his_standing_plan(client, host, owner):
    league = host.league(owner, rules="touchline")
    client.force_login(owner)
    client.post(reverse("club_plan", args=[league.slug]), {"level": "counter"})
    fixture = own_fixture(league, owner)
    host.play_round(league)
    assert calls_of(fixture.match, fixture.side_of(owner.clubs.get()))[0] == "counter"


def test_a_standing_plan_with_an_unknown_call_is_refused(host, owner):
    host.league(owner, rules="touchline")
    with pytest.raises(orders.BadOrder):
        orders.set_standing_plan(owner.clubs.get(), {"level": "park the bus"})


def test_only_somebodys_first_ever_call_waits_longer(host, owner):
    league, waits = host.league(owner, rules="touchline", call_seconds=8), []
    for _ in range(2):
        events = own_fixture(host.kick_off(league), owner).match.timeline
        waits.append([each["duration"] for each in events if each["type"] == "calls_open"][:2])
        host.until(league, Stage.ORDERS)
    assert waits == [[12_000, 8000], [8000, 8000]]


def test_the_table_splits_points_into_the_odds_the_calls_and_luck(host):
    league = host.play_round(host.league(clubs=2, rules="touchline"))
    fixture = Fixture.objects.settled().get()
    review = reveal.document(fixture.match)["review"]["home"]
    home = next(each for each in division_table(league.season, 1) if each.club == fixture.home)
    assert review["calls"]
    assert (home.by_calls, home.luck) == pytest.approx(
        (review["calls"] / 1000, review["ball"] / 1000), abs=0.002
    )


def test_the_scout_knows_a_low_level_robots_habit_and_not_a_high_ones(host):
    for level, is_known in (1, True), (4, False):
        club = host.league(rules="touchline", level=level).clubs.first()
        assert (HABITS[club.habit.name].words in scouting.of_club(club)) == is_known


def test_the_scout_reads_a_person_from_finished_matches_only(host, owner):
    league = host.league(owner, clubs=6, rules="touchline", public=False)
    orders.set_standing_plan(owner.clubs.get(), dict.fromkeys(["behind", "level", "ahead"], "keep"))
    unknown = scouting.of_club(owner.clubs.get())
    host.kick_off(league)
    assert scouting.of_club(owner.clubs.get()) == unknown
    host.play_round(league, 3)
    assert scouting.of_club(owner.clubs.get()).startswith("Keep ball in ")


def test_a_career_can_skip_a_match_with_calls_still_to_make(host, clock, owner):
    league = host.league(owner, kind=League.Kind.CAREER, rules="touchline", public=False)
    skipping.watch_round(league)
    host.kick_off(league)
    then = clock.now()
    skipping.skip(league, League.Skip.ROUND)
    assert (host.step(league).round_number, clock.now()) == (2, then)


def test_substitutes_are_credited_with_their_appearances(host):
    host.play_round(host.league(clubs=2, format="pitch", rules="touchline"))
    assert 22 < PlayerSeason.objects.count() <= 28


@pytest.mark.parametrize("rules", ["standard", "touchline"])
def test_in_play_now_no_round_outlasts_the_last_persons_match(
    host, clock, owner, rules, django_capture_on_commit_callbacks
):
    league, saved = quickplay.play_now(owner, rules), timedelta(0)
    for _ in range(4):
        host.order(host.until(league, Stage.ORDERS), owner, 1)
        own = own_fixture(host.kick_off(league), owner).match
        longest = max(
            each.match.timeline[-1]["offset"] for each in Fixture.objects.in_round(league)
        )
        with django_capture_on_commit_callbacks(execute=True):
            clock.move_to(own.ends_at)
            spells.seal_due([own])
        assert (host.until(league, Stage.ORDERS), clock.now()) == (league, own.ends_at)
        saved += timedelta(milliseconds=longest - own.timeline[-1]["offset"])
    assert saved > timedelta(0)


def test_play_now_keeps_the_two_sets_of_rules_apart(host, owner, member, outsider):
    leagues = [quickplay.play_now(owner, "touchline"), quickplay.play_now(member)]
    assert [each.rules for each in leagues] == ["touchline", "standard"]
    assert quickplay.play_now(outsider, "touchline") == leagues[0]


@pytest.mark.parametrize(("by_a_person", "level"), [(True, 2), (False, 1)])
def test_only_a_persons_title_moves_play_now_up_a_level(host, owner, by_a_person, level):
    league = host.league(owner, kind=League.Kind.QUICK, clubs=2, legs=1)
    champions = host.play_season(league).season.entries.filter(place=1)
    champions.update(tenure=owner.tenures.get() if by_a_person else None)
    seasons.play_again(league)
    assert League.objects.get().level == level


def test_a_friendly_with_calls_goes_on_the_record_though_nobody_watched(host, clock, owner, member):
    friendlies.play(friendlies.send_challenge(owner, "touchline"), member, 1)
    for _ in range(2):
        clock.move_to(Friendly.objects.get().due_at)
        tasks.kick_off_friendly(Friendly.objects.get().pk)
    friendly = Friendly.objects.get()
    score = reveal.score(friendly.match)
    assert records.meetings(owner, owner) == [(member.pk, score["home"], score["away"])]
    assert friendly.due_at is None


@pytest.mark.parametrize("route", ["play_now", "friendly_new"])
def test_a_request_that_names_no_rules_gets_the_standard_ones(client, host, route):
    client.post(reverse(route))
    made = [*League.objects.all(), *Challenge.objects.all()]
    assert [each.rules for each in made] == ["standard"]
