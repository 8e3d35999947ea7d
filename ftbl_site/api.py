from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI

from ftbl_site.refusals import Refusal
from ftbl_site.web.errors import refuse

api = NinjaAPI(
    title="FTBL",
    version="1",
    description="Matches as they are revealed, and the wheel's exact odds.",
    urls_namespace="api",
)
api.add_router("", "matches.api.router")
api.add_router("", "leagues.api.router")


@api.exception_handler(Refusal)
def answer_a_refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refuse(request, refusal)
