from django.urls import path

from matches import views

urlpatterns = [
    path("matches/<int:match_id>/", views.match_page, name="match"),
    path("matches/<int:match_id>/check/", views.check, name="match_check"),
    path("matches/<int:match_id>/card.png", views.card, name="match_card"),
    path("matches/<int:match_id>/calls/", views.own_calls, name="match_calls"),
    path("matches/<int:match_id>/calls/<int:spell>/", views.call, name="match_call"),
    path("rooms/<int:room_id>/chat/", views.say, name="room_chat"),
]
