from django.urls import path

from matches.views import chat

urlpatterns = [
    path("rooms/<int:room_id>/chat/", chat.say, name="room_chat"),
]
