"""Rows that several parts read for every order and panel, by id."""

from django.db.models import QuerySet

from ftbl_site.prepared import Parameter, prepared
from leagues.models import Entry, Order, Round


@prepared
def entry_of(season_id: Parameter, club_id: Parameter) -> QuerySet[Entry]:
    return Entry.objects.filter(season=season_id, club=club_id)


@prepared
def order_of(fixture_id: Parameter, club_id: Parameter) -> QuerySet[Order]:
    return Order.objects.filter(fixture=fixture_id, club=club_id)


@prepared
def round_of(season_id: Parameter, number: Parameter) -> QuerySet[Round]:
    return Round.objects.filter(season=season_id, number=number)
