"""What people can see of a database, read through names that every release has."""

from django.contrib.auth.models import AnonymousUser

from ftbl_site.accounts.models import User
from leagues.club import news
from leagues.matchday import cups
from leagues.models import League
from leagues.reports import history, records, spreadsheets


def survey():
    return {
        "leagues": {league.name: _league(league) for league in League.objects.all()},
        "people": {user.name: _person(user) for user in User.objects.all()},
    }


def _league(league):
    seasons = list(league.seasons.all())
    return {
        "state": [league.stage, league.round_number, league.stopped_for, str(league.due_at)],
        "clubs": {club.name: _club(club) for club in league.clubs.all()},
        "rounds": [[each.name for each in season.rounds.all()] for season in seasons],
        "results": [[*map(list, spreadsheets.result_rows(season))] for season in seasons],
        "tables": [[*map(list, spreadsheets.table_rows(season))] for season in seasons],
        "cups": [[cups.places(season), str(season.cup_winner)] for season in seasons],
        "champions": [
            [[entry.club.name, str(entry.manager)] for entry in roll.champions]
            for roll in history.roll_of_honour(seasons, None)
        ],
    }


def _club(club):
    own = club.manager and [
        *(club.manager.name, str(club.joined_at), club.calendar_token),
        *(club.formation, club.lineup, club.standing_order),
        [item.text for item in news.feed(club)],
        sorted(map(list, club.bids.values_list("player", "fee"))),
    ]
    return {
        "manager": own,
        "all news": [item.text for item in club.news.order_by("pk")],
        "ledger": [[line.note, line.amount] for line in club.ledger.order_by("pk")],
        "honours": [honour.title for honour in history.honours(club.entries.all())],
    }


def _person(user):
    seen = (records.meetings(user, viewer) for viewer in (user, AnonymousUser()))
    return [sorted(str(tuple(each)) for each in meetings) for meetings in seen]
