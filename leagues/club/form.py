"""Keeping each player's form, and so his value, up with his matches."""

from collections.abc import Sequence

from leagues.club.books import Books
from leagues.club.results import Result
from leagues.rules import form, market
from leagues.rules.players import Footballer
from matches.engine.teams import Position, Side

AT_THE_BACK = (Position.GOALKEEPER, Position.DEFENDER)


def after_round(books: Books, results: Sequence[Result]) -> None:
    """Call it after the bids are opened, because they were made at the old values."""
    for result in results:
        _credit(books.squads[result.club.pk], result)
    if books.date[1] % form.REVIEWED_EVERY == 0:
        for result in results:
            _review(books.squads[result.club.pk], result, books.clubs[result.club.pk].morale)


def _credit(squad: list[Footballer], result: Result) -> None:
    fixture, scorers = result.fixture, result.scorers
    conceded = fixture.away_goals if result.side == Side.HOME else fixture.home_goals
    credited = scorers if conceded else result.eleven
    for index, player in enumerate(squad):
        if player.number in credited:
            earned = form.GOAL * scorers.count(player.number)
            earned += form.CLEAN_SHEET if not conceded and player.position in AT_THE_BACK else 0
            if earned:
                squad[index] = _in_form(player, form.raised(player.form, earned))


def _review(squad: list[Footballer], result: Result, morale: int) -> None:
    for index, player in enumerate(squad):
        now = form.reviewed(player.form, morale, player.number in result.eleven)
        if now != player.form:
            squad[index] = _in_form(player, now)


def _in_form(player: Footballer, now: int) -> Footballer:
    return market.repriced(player._replace(form=now))
