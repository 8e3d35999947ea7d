from django.urls import path

from matches.views import chat, check, watch

urlpatterns = [
    path("matches/<int:match_id>/", watch.match_page, name="match"),
    path("matches/<int:match_id>/check/", check.check, name="match_check"),
    path("rooms/<int:room_id>/chat/", chat.say, name="room_chat"),
]
