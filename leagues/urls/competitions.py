from django.urls import path

from leagues.views import competitions

urlpatterns = [
    path("leagues/<slug:slug>/table/", competitions.table, name="league_table"),
    path("leagues/<slug:slug>/fixtures/", competitions.fixtures, name="league_fixtures"),
    path("leagues/<slug:slug>/cup/", competitions.cup, name="league_cup"),
    path("leagues/<slug:slug>/history/", competitions.past_seasons, name="league_history"),
]
