from random import Random

import pytest

from leagues.club import academy, projects, summer, transfers
from leagues.matchday import seasons
from leagues.models import League, Prospect
from leagues.rules import ageing, squads, youth
from tests.support.building import intake
from tests.support.leagues import Stage


def test_a_summer_brings_an_intake_to_people_and_not_to_robots(host, league, club, friend):
    league.clubs.filter(pk=club.pk).update(academy=3)
    host.play_season(league)
    assert (academy.places_left(club), academy.places_left(friend)) == (4, 2)
    assert not Prospect.objects.filter(club__manager=None).exists()


def test_a_signed_boy_joins_at_once_and_only_once(club):
    boy = intake(club)[0]
    academy.sign(club, boy.pk)
    academy.sign(club, boy.pk)
    player = club.players.get(name=boy.name)
    assert (player.age, player.skill, player.trait) == (18, boy.skill, boy.trait)
    assert academy.places_left(club) == 1


def test_no_more_are_signed_than_there_are_places(club):
    first, second, third, _ = intake(club)
    academy.sign(club, first.pk)
    academy.sign(club, second.pk)
    with pytest.raises(academy.NotOnOffer):
        academy.sign(club, third.pk)


def test_a_rivals_boy_cannot_be_signed(club, friend):
    with pytest.raises(academy.NotOnOffer):
        academy.sign(club, intake(friend)[0].pk)


def test_a_full_squad_has_no_room_for_him(club, monkeypatch):
    monkeypatch.setattr(squads, "MAX_PLAYERS", 20)
    with pytest.raises(transfers.SquadLimit):
        academy.sign(club, intake(club)[0].pk)


def test_nobody_joins_while_the_teams_take_the_field(club):
    boy = intake(club)[0]
    League.objects.update(stage=Stage.KICK_OFF)
    with pytest.raises(academy.NotOnOffer, match="in a moment"):
        academy.sign(club, boy.pk)


def test_the_assistant_fills_the_squad_of_a_manager_who_does_not_choose(host, league, club):
    club.players.update(age=25)
    club.players.filter(number__in=[2, 6]).update(age=40)
    seasons.play_again(host.play_season(league))
    host.play_round(host.until(league, Stage.ORDERS), youth.OPEN_FOR - 1)
    assert academy.places_left(club) == 2
    host.play_round(league)
    assert not academy.waiting(club).exists()
    assert club.players.count() == squads.USUAL_PLAYERS
    assert club.news.filter(facts__by_assistant=True).count() == 2


def test_the_assistant_signs_nobody_for_a_squad_of_the_usual_size(host, league, club):
    intake(club)
    host.play_round(league, youth.OPEN_FOR)
    assert not club.prospects.exists()


def test_an_intake_can_be_sent_home(club):
    academy.sign(club, intake(club)[0].pk)
    academy.send_home(club)
    assert club.prospects.get().player


def test_a_graduate_grows_to_his_potential(league, club, monkeypatch):
    monkeypatch.setattr(ageing, "LUCK", 0)
    monkeypatch.setattr(ageing, "COACHING", 0)
    boy = intake(club)[0]
    academy.sign(club, boy.pk)
    for _ in youth.GROWTH:
        books = projects.open_books(league)
        summer.pass_summer(books, Random(1))
        books.save()
    player = club.players.get(prospect=boy)
    assert (player.age, player.ability) == (youth.GROWN_AT, pytest.approx(boy.potential, abs=0.01))
