from random import Random

import pytest

from leagues.club import projects, training
from leagues.hosting import joining
from tests.support.building import midfielder


def test_a_focus_improves_its_players_and_no_others(host, league, club):
    club.players.update(ability=2, skill=2)
    training.set_focus(club, "attack")
    host.play_round(league)
    improved = club.players.filter(ability__gt=2)
    assert set(improved) == set(club.players.filter(position="attacker", injured_for=0))


def test_a_focus_is_paid_for_with_each_match(host, league, club):
    training.set_focus(club, "fitness")
    host.play_round(league, 2)
    assert [line.amount for line in club.ledger.filter(kind="training")] == [-8_300, -8_300]


def test_a_new_star_is_news_and_lifts_his_asking_price(league, club):
    player = midfielder(club, ability=2.499, asking_price=60_000)
    books = projects.open_books(league)
    training.train(books, books.clubs[club.pk], "midfield")
    books.save()
    player.refresh_from_db()
    assert (player.skill, player.asking_price) == (3, 135_000)
    assert "improved to skill 3" in club.news.get(player=player).text


def test_a_club_in_debt_does_not_train(host, league, club):
    training.set_focus(club, "defence")
    league.clubs.update(cash=-(10**6))
    host.play_round(league)
    assert not club.ledger.filter(kind="training").exists()


def test_a_focus_goes_with_its_manager(league, friend, member):
    training.set_focus(friend, "youth")
    joining.leave(league, member)
    friend.refresh_from_db()
    assert friend.training == ""


def test_an_unknown_focus_is_refused(club):
    with pytest.raises(training.NoSuchFocus):
        training.set_focus(club, "penalties")


def treated(league, club, room, focus, rounds):
    books, random = projects.open_books(league), Random(1)
    club.treatment_room = room
    for _ in range(rounds):
        training.treat(books, club, focus, random)
    return books.squads[club.pk]


def test_the_treatment_room_shortens_injuries_but_never_to_nothing(league, club):
    club.players.update(injured_for=3)
    assert {each.injured_for for each in treated(league, club, 4, "", rounds=20)} == {1}


@pytest.mark.parametrize(
    ("room", "focus", "helps"), [(0, "attack", False), (0, "fitness", True), (2, "", True)]
)
def test_fitness_work_and_the_treatment_room_give_fitness_back(league, club, room, focus, helps):
    club.players.update(fitness=14)
    assert any(each.fitness > 14 for each in treated(league, club, room, focus, 5)) == helps
