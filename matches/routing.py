from django.urls import path

from matches.live.consumers import MatchConsumer

urlpatterns = [
    path("ws/matches/<int:match_id>/", MatchConsumer.as_asgi()),  # type: ignore[arg-type]
]
