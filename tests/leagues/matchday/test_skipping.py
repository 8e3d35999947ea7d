import pytest

from leagues.club import bank
from leagues.matchday import kickoff, seasons, skipping
from leagues.models import Fixture, League, News
from leagues.rules import condition
from matches import reveal
from matches.engine.verify import disagreements
from tests.support.leagues import pyramid

Stage, Skip = League.Stage, League.Skip


@pytest.fixture
def career(host, owner):
    return host.league(owner, clubs=pyramid(4, 4), kind=League.Kind.CAREER, public=False)


def run(host, league):
    league.refresh_from_db()
    while league.due_at:
        host.step(league)
    return league


def test_nothing_is_played_until_the_manager_says_so(host, owner, career):
    assert career.due_at is None
    host.order(career, owner, 3)
    assert run(host, career).round_number == 2


def test_skipping_a_match_in_play_moves_its_end_and_not_the_clock(host, clock, career):
    skipping.watch_round(career)
    host.kick_off(career)
    clock.advance(2)
    then = clock.now()
    skipping.skip(career, Skip.ROUND)
    assert (run(host, career).round_number, clock.now()) == (2, then)
    assert {each.match.ends_at for each in Fixture.objects.settled()} == {then}


def test_a_skip_to_the_next_decision_stops_before_a_cup_tie(host, career):
    skipping.skip(career, Skip.NEEDED)
    run(host, career)
    assert Fixture.objects.in_round(career).first().is_cup_tie
    assert "you have drawn" in career.stopped_for


def test_a_season_is_skipped_one_round_a_task_and_can_be_stopped(host, career):
    skipping.skip(career, Skip.SEASON)
    host.play_round(career, 2)
    skipping.skip(career, "")
    assert run(host, career).round_number == 3


def test_seasons_follow_one_another(host, career):
    for _ in range(2):
        skipping.skip(career, Skip.SEASON)
        assert run(host, career).stage == Stage.FINISHED
        seasons.play_again(career)
        run(host, career)
    assert (career.season.number, career.stage) == (3, Stage.ORDERS)


def test_a_league_of_friends_cannot_be_skipped(host, owner):
    with pytest.raises(skipping.NothingToPlay):
        skipping.skip(host.league(owner), Skip.SEASON)


def test_a_stop_gives_every_reason(host, owner):
    league = host.league(owner, clubs=pyramid(4, 4), kind=League.Kind.CAREER, management=True)
    owner.clubs.update(cash=-500_000)
    skipping.skip(league, Skip.NEEDED)
    drawn, *others = run(host, league).stops
    assert "you have drawn" in drawn
    assert any("The board has sold" in reason for reason in others)


@pytest.fixture
def long_career(host, owner):
    return host.league(owner, clubs=8, kind=League.Kind.CAREER, management=True, public=False)


def test_an_injury_is_no_decision(host, long_career, monkeypatch):
    monkeypatch.setattr(condition, "INJURY_RISK", 0.3)
    skipping.skip(long_career, Skip.NEEDED)
    host.play_round(long_career)
    assert News.objects.filter(kind=News.Kind.INJURY).exists()
    assert long_career.skip == Skip.NEEDED


def test_a_debt_is_a_decision(host, owner, long_career):
    owner.clubs.update(cash=0)
    owner.clubs.get().players.update(skill=5)
    skipping.skip(long_career, Skip.NEEDED)
    assert [reason["kind"] for reason in run(host, long_career).stop_reasons] == ["in_debt"]


@pytest.mark.parametrize("rules", ["standard", "touchline"])
@pytest.mark.parametrize("format", ["wheel", "pitch"])
def test_a_skipped_match_replays_and_verifies(host, owner, format, rules):
    league = host.league(owner, kind=League.Kind.CAREER, format=format, rules=rules)
    skipping.skip(league, Skip.ROUND)
    host.play_round(league)
    fixtures = Fixture.objects.settled()
    stored = fixtures.exclude(match__timeline=None, match__plans=None)
    assert list(stored) == list(fixtures.of(owner.clubs.get()))
    for fixture in fixtures:
        document = reveal.document(fixture.match)
        assert document["score"] == {"home": fixture.home_goals, "away": fixture.away_goals}
        assert disagreements(document) == []


def test_what_a_manager_does_while_a_skipped_round_is_worked_out_is_kept(host, owner, long_career):
    club = owner.clubs.get()
    skipping.skip(long_career, Skip.SEASON)
    frozen = kickoff.freeze(long_career.pk)
    frozen.play()
    bank.set_loan(club, 50_000)
    kickoff.store(frozen)
    host.until(long_career, Stage.ORDERS)
    club.refresh_from_db()
    assert (long_career.round_number, club.loan) == (2, 50_000)
    assert club.cash == sum(line.amount for line in club.ledger.all())
