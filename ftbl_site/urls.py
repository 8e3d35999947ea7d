from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView

from ftbl_site import api
from ftbl_site.web import errors

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/", RedirectView.as_view(pattern_name="api:openapi-view"), name="api_root"),
    path("api/v1/", api.urls()),
    path("", include("ftbl_site.accounts.urls")),
    path("", include("ftbl_site.moderation.urls")),
    path("", include("ftbl_site.monitoring.urls")),
    path("", include("ftbl_site.notices.urls")),
    path("", include("matches.urls")),
    path("", include("leagues.urls")),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
