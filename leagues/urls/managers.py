from django.urls import path

from leagues.views import ladder, managers

urlpatterns = [
    path("managers/<int:user_id>/", managers.manager, name="manager"),
    path("ladder/", ladder.ladder, name="ladder"),
    path("ladder/week/", ladder.ladder, {"weekly": True}, name="ladder_week"),
    path("ladder/bots/", ladder.ladder, {"bots": True}, name="ladder_bots"),
]
