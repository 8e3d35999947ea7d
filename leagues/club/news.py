"""A manager's feed."""

from django.db.models import QuerySet

from leagues.models import Club, News, Round, Season

QUIET = (News.Kind.RESULT, News.Kind.SQUAD)
BOARDROOM = (News.Kind.DEBT, News.Kind.CALL_UP, News.Kind.DIVIDEND)


def feed(club: Club) -> QuerySet[News]:
    """The latest first, and nothing that was meant for an earlier manager."""
    return club.news.filter(tenure=club.tenure_id).order_by("-pk")


def important(club: Club, round: Round) -> QuerySet[News]:
    """What happened in a round that is worth interrupting a skip for."""
    return feed(club).filter(round=round).exclude(kind__in=QUIET).order_by("pk")


def needs_attention(club: Club, round: Round) -> str | None:
    return " ".join(item.text for item in important(club, round)) or None


def from_the_board(club: Club, season: Season) -> QuerySet[News]:
    """Debts, forced sales and the dividend, which a long skip would otherwise hide."""
    items = feed(club).filter(round__season=season, kind__in=BOARDROOM)
    return items.select_related("round").order_by("pk")
