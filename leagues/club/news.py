"""A manager's feed."""

from django.db.models import QuerySet

from leagues.models import Club, News, Round

QUIET = (News.Kind.RESULT, News.Kind.SQUAD)


def feed(club: Club) -> QuerySet[News]:
    """The latest first, and nothing that was meant for an earlier manager."""
    items = club.news.order_by("-pk")
    return items.filter(created_at__gte=club.joined_at) if club.joined_at else items


def needs_attention(club: Club, round: Round) -> str | None:
    """What happened in a round that is worth interrupting a skip for."""
    items = club.news.filter(round=round).exclude(kind__in=QUIET).order_by("pk")
    return items.values_list("text", flat=True).first()
