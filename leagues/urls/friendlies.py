from django.urls import include, path

from leagues.views import friendlies

friendly = [
    path("", friendlies.friendly, name="friendly"),
    path("panel/", friendlies.panel, name="friendly_panel"),
    path("watch/", friendlies.watch, name="friendly_watch"),
    path("<int:number>/play/", friendlies.play, name="friendly_play"),
    path("<int:number>/word/", friendlies.word, name="friendly_word"),
]

urlpatterns = [
    path("friendlies/", friendlies.new_friendly, name="friendly_new"),
    path("friendlies/<slug:token>/", include(friendly)),
]
