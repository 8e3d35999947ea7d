import pytest

from leagues.reports import spreadsheets
from leagues.reports.standings import all_standings
from leagues.rules.presets import Entrant
from tests.leagues.clubfiles.test_reading import names

# Each would be taken for something else in a file from anywhere else.
AWKWARD = [
    ["=1+1", "BYE", "Rovers (C)", "Rovers"],
    ["-", "Bury*", 'Łódź, "B"; [x]', "Division 2"],
]


@pytest.fixture
def season(host, db):
    league = host.league(clubs=[[*map(Entrant, division)] for division in AWKWARD])
    return host.play_season(league).season


def test_every_download_reads_back_as_the_seasons_divisions(season):
    tables = [
        [each.club.name for each in all_standings(season) if each.entry.division == division]
        for division in (1, 2)
    ]
    read_back = {
        sheet: names(spreadsheets.to_csv(rows(season)))
        for sheet, rows in spreadsheets.SHEETS.items()
    }
    assert read_back == dict.fromkeys(spreadsheets.SHEETS, tables)
