from django.urls import path

from ftbl_site.notices import views

urlpatterns = [
    path("account/notices/", views.notices, name="notices"),
    path("account/notices/browser/", views.add_browser, name="notices_add_browser"),
    path("account/notices/mailbox/", views.add_mailbox, name="notices_add_mailbox"),
    path("account/notices/change/", views.change, name="notices_change"),
    path("account/notices/scores/", views.hide_scores, name="notices_scores"),
    path("notices/confirm/<slug:token>/", views.confirm, name="notices_confirm"),
    path("notices/stop/<slug:token>/", views.unsubscribe, name="notices_unsubscribe"),
]
