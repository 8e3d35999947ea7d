from django.urls import include, path

from leagues.views import competitions

league = [
    path("table/", competitions.table, name="league_table"),
    path("table.csv", competitions.download, {"sheet": "table"}, name="league_table_csv"),
    path("card.png", competitions.card, name="league_card"),
    path("fixtures/", competitions.fixtures, name="league_fixtures"),
    path("results.csv", competitions.download, {"sheet": "results"}, name="league_results_csv"),
    path("cup/", competitions.cup, name="league_cup"),
    path("play-offs/", competitions.play_offs, name="league_play_offs"),
    path("history/", competitions.history, name="league_history"),
]

urlpatterns = [path("leagues/<slug:slug>/", include(league))]
