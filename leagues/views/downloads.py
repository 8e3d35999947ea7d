from collections.abc import Callable, Iterator

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from leagues.access import visible_league
from leagues.models import Season
from leagues.reports import spreadsheets
from leagues.views.competitions import chosen_season

SHEETS: dict[str, Callable[[Season], Iterator[spreadsheets.Row]]] = {
    "table": spreadsheets.table_rows,
    "results": spreadsheets.result_rows,
}


@require_safe
def download(request: HttpRequest, slug: str, sheet: str) -> HttpResponse:
    season = chosen_season(request, visible_league(request, slug))
    if season is None:
        raise Http404("This league has not started.")
    disposition = content_disposition_header(True, f"{slug}-season-{season.number}-{sheet}.csv")
    return HttpResponse(
        spreadsheets.to_csv(SHEETS[sheet](season)),
        content_type="text/csv; charset=utf-8",
        headers={"Content-Disposition": disposition},
    )
