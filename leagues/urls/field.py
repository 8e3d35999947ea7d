from django.urls import path

from leagues.views import away, field, home

urlpatterns = [
    path("", home.home, name="home"),
    path("play/", home.play_now, name="play_now"),
    path("watch/", home.watch, name="watch"),
    path("my-clubs/", home.my_clubs, name="my_clubs"),
    path("leagues/", home.league_list, name="league_list"),
    path("leagues/<slug:slug>/", field.game_field, name="league"),
    path("leagues/<slug:slug>/dugout/", field.dugout, name="league_dugout"),
    path("leagues/<slug:slug>/order/", field.give_order, name="league_order"),
    path("leagues/<slug:slug>/play-again/", field.play_again, name="league_play_again"),
    path("leagues/<slug:slug>/caught-up/", away.caught_up, name="league_caught_up"),
]
