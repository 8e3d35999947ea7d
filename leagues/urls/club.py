from django.urls import include, path

from leagues.views import finances, lineup, market, news, squad

league_pages = [
    path("clubs/<int:club_id>/", squad.club, name="club"),
    path("players/<int:player_id>/", squad.player, name="player"),
    path("players/<int:player_id>/bid/", market.bid, name="player_bid"),
    path("players/<int:player_id>/withdraw/", market.withdraw, name="player_withdraw"),
    path("players/<int:player_id>/list/", market.put_on_list, name="player_list"),
    path("players/<int:player_id>/unlist/", market.take_off_list, name="player_unlist"),
    path("line-up/", lineup.lineup, name="lineup"),
    path("market/", market.market, name="market"),
    path("finances/", finances.finances, name="finances"),
    path("news/", news.news, name="news"),
    path("news/scores/", news.hide_scores, name="news_scores"),
    path("news/<int:news_id>/reveal/", news.reveal, name="news_reveal"),
]

urlpatterns = [path("leagues/<slug:slug>/", include(league_pages))]
