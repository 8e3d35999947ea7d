from django.urls import URLPattern, URLResolver, include, path

from leagues.views.parties import controller, door

phone = [
    path("", controller.controller, name="party"),
    path("start/", controller.start, name="party_start"),
    path("pause/", controller.pause, name="party_pause"),
    path("lock/", controller.lock, name="party_lock"),
    path("code/", controller.renew_code, name="party_renew_code"),
    path("claim/", controller.claim_lead, name="party_claim_lead"),
    path("take-over/", controller.take_over, name="party_take_over"),
    path("leave/", controller.leave, name="party_leave"),
    path("people/<int:user_id>/remove/", controller.remove, name="party_remove"),
    path("people/<int:user_id>/lead/", controller.pass_lead, name="party_pass_lead"),
]

urlpatterns: list[URLPattern | URLResolver] = [
    path("parties/", door.new_party, name="party_new"),
    path("parties/<slug:party>/", include(phone)),
    # Short, because people read it off a television and type it on a phone.
    path("join/", door.enter_code, name="party_code"),
    path("join/<slug:token>/", door.join, name="party_join"),
]
