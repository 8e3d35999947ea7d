from django.urls import include, path

from leagues.views import diary, downloads, friendlies, manager, new_league, owning

settings = [
    path("", owning.settings_page, name="league_settings"),
    path("pace/", owning.change_pace, name="league_pace"),
    path("pause/", owning.pause, name="league_pause"),
    path("resume/", owning.resume, name="league_resume"),
    path("invite/", owning.renew_invite, name="league_renew_invite"),
    path("members/<int:user_id>/remove/", owning.remove_member, name="league_remove_member"),
    path("members/<int:user_id>/hand-over/", owning.hand_over, name="league_hand_over"),
    path("chat/<int:line_id>/delete/", owning.delete_chat_line, name="league_delete_chat_line"),
    path("delete/", owning.delete, name="league_delete"),
]

sheets = [
    path("table.csv", downloads.download, {"sheet": "table"}, name="league_table_csv"),
    path("results.csv", downloads.download, {"sheet": "results"}, name="league_results_csv"),
]

friendly = [
    path("", friendlies.friendly, name="friendly"),
    path("panel/", friendlies.panel, name="friendly_panel"),
    path("watch/", friendlies.watch, name="friendly_watch"),
    path("<int:number>/play/", friendlies.play, name="friendly_play"),
    path("<int:number>/word/", friendlies.word, name="friendly_word"),
]

urlpatterns = [
    path("new-league/", new_league.new_league, name="league_new"),
    path("new-league/preview/", new_league.preview, name="league_preview"),
    path("leagues/<slug:slug>/settings/", include(settings)),
    path("leagues/<slug:slug>/", include(sheets)),
    path("leagues/<slug:slug>/diary/", diary.diary_page, name="diary"),
    path("calendars/<slug:token>.ics", diary.club_calendar, name="club_calendar"),
    path("friendlies/", friendlies.new_friendly, name="friendly_new"),
    path("friendlies/<slug:token>/", include(friendly)),
    path("managers/<int:user_id>/", manager.manager_page, name="manager"),
]
