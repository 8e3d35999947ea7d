from importlib import import_module
from importlib.util import find_spec

from django.http import HttpRequest, HttpResponse
from ninja import NinjaAPI

from ftbl_site.errors import refuse
from ftbl_site.refusals import Refusal

api = NinjaAPI(
    title="FTBL",
    version="1",
    description="Matches as they are revealed, and the wheel's exact odds.",
    urls_namespace="api",
)
for name in filter(find_spec, ["matches.api", "leagues.api"]):
    api.add_router("", import_module(name).router)


@api.exception_handler(Refusal)
def answer_a_refusal(request: HttpRequest, refusal: Refusal) -> HttpResponse:
    return refuse(request, refusal)
