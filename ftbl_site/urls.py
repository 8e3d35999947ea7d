from importlib.util import find_spec

from django.contrib import admin
from django.urls import include, path

from ftbl_site import errors
from ftbl_site.api import api

urlpatterns = [
    path("admin/", admin.site.urls),
    path("api/v1/", api.urls),
    *(
        path("", include(name))
        for name in filter(find_spec, ["ftbl_site.accounts.urls", "matches.urls", "leagues.urls"])
    ),
]

handler400 = errors.bad_request
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
