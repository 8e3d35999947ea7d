from django.db.models import F, Sum

from leagues.club import news
from leagues.models import Fixture, LedgerLine, News, PlayerSeason, Round
from leagues.reports.standings import top_scorers
from leagues.rules import condition, money, squads
from tests.support.leagues import pyramid


def books(league):
    clubs = list(league.clubs.values_list("cash", "morale"))
    return clubs, league.players.footballers(), LedgerLine.objects.count(), News.objects.count()


def test_nothing_changes_until_the_round_is_settled(host, owner):
    league = host.league(owner, management=True)
    before = books(league)
    assert books(host.kick_off(league)) == before
    assert books(host.step(league)) != before


def test_those_who_play_tire_and_those_who_rest_recover(host, monkeypatch):
    monkeypatch.setattr(condition, "injury", lambda *_: None)
    league = host.league(management=True)
    league.players.update(fitness=16)
    host.play_round(league)
    played = league.players.filter(records__isnull=False)
    rested = league.players.filter(records=None, club__isnull=False, fitness__lt=20)
    assert {player.fitness for player in played} == {15, 16}
    assert {player.fitness for player in rested} <= {16, 19}
    assert rested.filter(fitness=19).count() >= 30


def test_an_injury_is_news_keeps_a_player_out_and_heals(host, owner, monkeypatch):
    league = host.league(owner, management=True)
    club = league.clubs.get(manager=owner)
    keeper = club.players.get(number=1)
    club.players.filter(pk=keeper.pk).update(skill=5, fitness=20)
    monkeypatch.setattr(
        condition, "injury", lambda player, _: ("a dead leg", 2) if player.id == keeper.pk else None
    )
    host.play_round(league)
    text = news.needs_attention(club, Round.objects.get(number=1))
    assert text == f"{keeper} is out for 2 rounds with a dead leg."

    host.play_round(league, 2)
    keeper.refresh_from_db()
    assert (keeper.injured_for, keeper.records.get().appearances) == (0, 1)
    assert news.needs_attention(club, Round.objects.get(number=2)) is None


def test_without_management_only_morale_scorers_and_prizes_move(host):
    league = host.league()
    players = league.players.footballers()
    host.play_round(league, 3)
    assert len({club.morale for club in league.clubs.all()}) > 1

    host.play_season(league)
    assert league.players.footballers() == players
    champion = league.season.entries.get(place=1).club
    assert champion.cash == money.STARTING_CASH + money.prize(1, 1, 4)


def test_every_goal_is_credited_to_a_scorer(host):
    league = host.play_season(host.league(clubs=pyramid(4, 4), legs=1, format="pitch"))
    for cup, column in (False, "goals"), (True, "cup_goals"):
        fixtures = Fixture.objects.filter(competition__division__isnull=cup)
        goals = fixtures.aggregate(all=Sum(F("home_goals") + F("away_goals")))
        assert PlayerSeason.objects.aggregate(all=Sum(column)) == goals
    top = list(top_scorers(league.season, 2))
    assert top == sorted(top, key=lambda record: -record.goals)
    assert {record.club.name[:6] for record in top} == {"Club 2"}


def test_a_club_in_debt_is_warned_and_then_made_to_sell_even_at_the_minimum(host, owner):
    league = host.league(owner, management=True)
    club = league.clubs.get(manager=owner)
    for position in "defender", "midfielder":
        club.players.filter(
            pk__in=[*club.players.filter(position=position)[:2].values_list("pk", flat=True)]
        ).delete()
    club.players.update(skill=5)
    league.clubs.filter(pk=club.pk).update(cash=0, division=4)
    host.play_round(league)
    assert "in debt" in club.news.get(kind=News.Kind.DEBT).text

    league.clubs.filter(pk=club.pk).update(cash=-200_000)
    host.play_round(league)
    assert "The board has sold" in club.news.filter(kind=News.Kind.DEBT).last().text
    assert club.ledger.filter(kind=LedgerLine.Kind.SALE).count() == 1
    assert squads.is_legal(club.players.footballers())


def test_over_several_seasons_ledgers_add_up_squads_stay_legal_and_generations_change(host):
    league = host.league(clubs=pyramid(4, 4), legs=1, management=True)
    for _ in range(5):
        host.play_season(host.step(league))
        for club in league.clubs.annotate(total=Sum("ledger__amount")):
            assert club.total == club.cash == club.ledger.last().balance
            assert squads.is_legal(club.players.footballers())
    assert league.players.filter(departure="retired", club=None).count() > 20
    assert league.players.filter(club__isnull=False, age=18).exists()
    assert LedgerLine.objects.filter(kind=LedgerLine.Kind.PURCHASE).exists()
    assert not News.objects.exists()
