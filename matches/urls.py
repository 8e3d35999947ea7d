from django.urls import path

from matches.views import chat, watch

urlpatterns = [
    path("matches/<int:match_id>/", watch.match_page, name="match"),
    path("rooms/<int:room_id>/chat/", chat.say, name="room_chat"),
]
