"""The best and the worst that a club has done in its league."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from leagues.models import Club, LedgerLine, Player
from leagues.reports.ledgers import rounded
from leagues.rules.story import games
from leagues.rules.story.games import Game, longest_run
from leagues.rules.story.words import nth


class Record(NamedTuple):
    title: str
    figure: str
    detail: str
    season: int | None = None  # None for a whole career's
    player: Player | None = None


def club_records(club: Club, played: Sequence[Game], until: int) -> list[Record]:
    """As they stood in season `until`. `played` is all of its matches up to then."""
    return [
        *_of_players(club, until),
        *_of_seasons(club, played, until),
        *_of_matches(played),
        *_of_fees(club, until),
    ]


def _of_matches(played: Sequence[Game]) -> Iterator[Record]:
    """A record that is only equalled stays with whoever set it."""
    for title, sign in ("Biggest win", 1), ("Heaviest defeat", -1):
        if those := [game for game in played if sign * game.margin > 0]:
            game = max(those, key=lambda each: (abs(each.margin), each.scored + each.conceded))
            yield Record(title, game.score, game.where, game.season)
    for title, test in ("Most wins in a row", games.winning), ("Longest unbeaten", games.unbeaten):
        if len(run := longest_run(games.in_league(played), test)) > 1:
            yield Record(title, str(len(run)), "league matches", run[0].season)


def _of_seasons(club: Club, played: Sequence[Game], until: int) -> Iterator[Record]:
    ended = club.entries.filter(season__number__lte=until).exclude(place=None)
    finishes = list(ended.values_list("division", "place", "season__number"))
    if not finishes:
        return
    division, place, season = min(finishes)
    where = f"in Division {division}" if club.league.divisions > 1 else "in the league"
    yield Record("Best finish", nth(place or 0), where, season)
    seasons = groupby(games.in_league(played), key=lambda game: game.season)
    if lines := {number: games.tally(list(matches)) for number, matches in seasons}:
        best = max(lines, key=lambda number: lines[number].points)
        yield Record(
            "Most points", str(lines[best].points), f"from {lines[best].played} matches", best
        )


def _of_players(club: Club, until: int) -> Iterator[Record]:
    spells = club.records.filter(season__number__lte=until).select_related("player", "season")
    in_order = list(spells.order_by("pk"))
    goals, matches = Counter[Player](), Counter[Player]()
    for spell in in_order:
        goals[spell.player] += spell.goals + spell.cup_goals
        matches[spell.player] += spell.appearances
    for title, totals in ("Most goals", +goals), ("Most matches", matches):
        for player, total in totals.most_common(1):
            yield Record(title, str(total), player.name, player=player)
    if +goals:
        best = max(in_order, key=lambda spell: spell.goals + spell.cup_goals)
        scored = str(best.goals + best.cup_goals)
        yield Record("Goals in a season", scored, best.player.name, best.season.number, best.player)


def _of_fees(club: Club, until: int) -> Iterator[Record]:
    lines = club.ledger.filter(season_number__lte=until)
    for title, kind, order in (
        ("Record signing", LedgerLine.Kind.PURCHASE, "amount"),
        ("Most from a sale", LedgerLine.Kind.SALE, "-amount"),
    ):
        if line := lines.filter(kind=kind).order_by(order, "pk").first():
            yield Record(title, rounded(abs(line.amount)), line.note, line.season_number)
