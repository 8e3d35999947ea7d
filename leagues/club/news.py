"""A manager's feed."""

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Club, News, Round, Season

QUIET = (News.Kind.RESULT, News.Kind.SQUAD)
BOARDROOM = (News.Kind.DEBT, News.Kind.CALL_UP, News.Kind.DIVIDEND)


def feed(club: Club) -> QuerySet[News]:
    """The latest first, and nothing that was meant for an earlier manager."""
    return club.news.filter(tenure=club.tenure_id).order_by("-pk")


def has_unread(club: Club) -> bool:
    return bool(_an_unread_item(club.pk, club.tenure_id))


def important(club: Club, round: Round) -> QuerySet[News]:
    """What happened in a round that is worth interrupting a skip for."""
    return feed(club).filter(round=round).exclude(kind__in=QUIET).order_by("pk")


def needs_attention(club: Club, round: Round) -> str | None:
    return " ".join(item.text for item in important(club, round)) or None


def from_the_board(club: Club, season: Season) -> QuerySet[News]:
    """Debts, forced sales and the dividend, which a long skip would otherwise hide."""
    items = feed(club).filter(round__season=season, kind__in=BOARDROOM)
    return items.select_related("round").order_by("pk")


@prepared
def _an_unread_item(club_id: Parameter, tenure_id: Parameter) -> QuerySet[News, int]:
    unread = News.objects.filter(club=club_id, tenure=tenure_id, read=False)
    return unread.values_list("pk", flat=True)[:1]
