from django.urls import path

from leagues.consumers import FriendlyConsumer, LeagueConsumer, LeagueDataConsumer

urlpatterns = [
    path("ws/leagues/<slug:slug>/", LeagueConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/leagues/<slug:slug>/data/", LeagueDataConsumer.as_asgi()),  # type: ignore[arg-type]
    path("ws/friendlies/<slug:token>/", FriendlyConsumer.as_asgi()),  # type: ignore[arg-type]
]
