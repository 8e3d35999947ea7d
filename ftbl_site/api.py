from django.http import Http404
from ninja import NinjaAPI, Swagger

from ftbl_site.refusals import Refusal
from ftbl_site.web.errors import not_found, refuse

api = NinjaAPI(
    title="FTBL",
    version="1",
    description="Matches as they are revealed, and the wheel's exact odds.",
    urls_namespace="api",
    docs=Swagger({"deepLinking": False}),  # its links lie inside buttons, which screen readers miss
)
api.add_router("", "matches.api.router")
api.add_router("", "leagues.api.router")
api.exception_handler(Refusal)(refuse)
api.exception_handler(Http404)(not_found)
