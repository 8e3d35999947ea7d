from django.urls import path

from matches import views

urlpatterns = [
    path("matches/<int:match_id>/", views.match_page, name="match"),
    path("matches/<int:match_id>/check/", views.check, name="match_check"),
    path("rooms/<int:room_id>/chat/", views.say, name="room_chat"),
]
