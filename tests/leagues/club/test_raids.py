from random import Random

from leagues.club import offers, projects, raids, transfers
from leagues.rules import offers as rules
from tests.support.building import midfielder
from tests.support.squads import for_sale


def targets(league, club, times=12):
    league.clubs.update(cash=10**7)
    for seed in range(times):
        books = projects.open_books(league)
        raids.raid(books, books.clubs[club.pk], Random(seed))
        books.save()
    return [bid.player for bid in offers.received(club)]


def test_robots_come_once_for_each_of_a_persons_stars(league, club):
    club.players.update(skill=2, age=26)
    stars = list(club.players.filter(position="defender").order_by("pk")[:3])
    club.players.filter(pk__in=[each.pk for each in stars]).update(skill=4)
    assert sorted(targets(league, club), key=lambda each: each.pk) == stars


def test_robots_leave_a_new_signing_alone(host, league, club):
    club.players.update(skill=2, age=26)
    star = for_sale(league, 400_000, skill=4)
    transfers.place_bid(club, star, 400_000)
    host.play_round(league)
    assert club.players.contains(star)
    assert star not in targets(league, club)


def test_a_raid_comes_in_a_real_round(host, league, club, monkeypatch):
    monkeypatch.setattr(rules, "RAID", 1)
    club.players.update(skill=1, age=26)
    midfielder(club)
    host.play_round(league)
    assert club.news.filter(kind="offer").count() == 1
