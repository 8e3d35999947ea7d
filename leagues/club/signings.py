"""Whom a club has bought, as its ledger tells it."""

from django.db.models import Q

from leagues.models import Club, LedgerLine


def names(club: Club, since: tuple[int, int] = (0, 0)) -> set[str]:
    """`since` is a season's number and a round's."""
    season, round = since
    lately = Q(season_number__gt=season) | Q(season_number=season, round_number__gte=round)
    lines = club.ledger.filter(lately, kind=LedgerLine.Kind.PURCHASE)
    return {facts.get("player") for facts in lines.values_list("facts", flat=True) if facts}
