from django.urls import URLPattern, URLResolver, include, path

from leagues.views import reporting
from leagues.views.hosting import kit, new_league, owning, seats, webhooks

settings = [
    path("", owning.settings, name="league_settings"),
    path("pace/", owning.change_pace, name="league_pace"),
    path("calls/", owning.change_call_time, name="league_call_time"),
    path("bots/", owning.admit_bots, name="league_bots"),
    path("pause/", owning.pause, name="league_pause"),
    path("resume/", owning.resume, name="league_resume"),
    path("invite/", owning.renew_invite, name="league_renew_invite"),
    path("members/<int:user_id>/remove/", owning.remove_member, name="league_remove_member"),
    path("members/<int:user_id>/hand-over/", owning.hand_over, name="league_hand_over"),
    path("chat/<int:line_id>/delete/", owning.delete_chat_line, name="league_delete_chat_line"),
    path("webhook/", webhooks.connect, name="league_webhook"),
    path("webhook/test/", webhooks.send_test, name="league_webhook_test"),
    path("webhook/remove/", webhooks.disconnect, name="league_webhook_remove"),
    path("delete/", owning.delete, name="league_delete"),
]

league: list[URLPattern | URLResolver] = [
    path("managers/", seats.managers, name="league_managers"),
    path("join/", seats.join, name="league_join"),
    path("rename/", seats.rename, name="league_rename"),
    path("kit/", kit.kit, name="league_kit"),
    path("leave/", seats.leave, name="league_leave"),
    path("report/", reporting.names, name="league_report"),
    path("start/", owning.start, name="league_start"),
    path("settings/", include(settings)),
]

urlpatterns = [
    # No league is at "new": every slug ends in a number or a suffix of its own.
    path("leagues/new/", new_league.new_league, name="league_new"),
    path("leagues/new/preview/", new_league.preview, name="league_preview"),
    path("leagues/<slug:slug>/", include(league)),
    path("invites/<slug:token>/", seats.invite, name="league_invite"),
]
