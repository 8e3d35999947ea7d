"""Intakes and offers to order, for tests."""

from leagues.club import academy, projects
from leagues.models import Bid


def intake(club):
    """The boys whom a summer would bring."""
    books = projects.open_books(club.league)
    academy.invite(books, books.clubs[club.pk])
    books.save()
    return list(academy.waiting(club))


def midfielder(club, **changes):
    """One of 26 with skill 2 and no form, who is worth £60,000."""
    player = club.players.filter(position="midfielder").order_by("pk").first()
    usual = {"age": 26, "skill": 2, "ability": 2, "form": 0, "trait": "", "asking_price": None}
    club.players.filter(pk=player.pk).update(**usual | changes)
    player.refresh_from_db()
    return player


def robots_offer(player, fee=90_000):
    """One that has been put to his manager."""
    robot = player.league.clubs.filter(manager=None).first()
    return Bid.objects.create(club=robot, player=player, fee=fee, unasked=True, rounds_waited=1)
