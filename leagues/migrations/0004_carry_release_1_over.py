"""Fill the new tables and columns from what release 1.0 stored. Nothing is removed yet."""

from collections import Counter
from collections.abc import Callable
from datetime import datetime
from typing import Any

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import F, Q, Value
from django.db.models.functions import JSONObject

Models = Callable[[str], Any]  # by name, as they are at this step

SIDES = (("home", "away"), ("away", "home"))


def carry_over(apps: Apps, schema_editor: object) -> None:
    model: Models = apps.get_app_config("leagues").get_model
    keep_words(model)
    name_paces(model)
    for season in list(model("Season").objects.select_related("league")):
        number_rounds(season)
        found_competitions(model, season)
        count_cup_appearances(model, season)
    for league in list(model("League").objects.select_related("room")):
        for club in league.clubs.all():
            found_tenures(model, league, club)
    note_friendlies(model)


def keep_words(model: Models) -> None:
    def worded(column: str) -> JSONObject:
        return JSONObject(kind=Value("worded"), words=F(column))

    model("News").objects.update(facts=worded("text"))
    model("LedgerLine").objects.exclude(note="").update(facts=worded("note"))
    for league in list(model("League").objects.exclude(stopped_for="")):
        league.stop_reasons = [{"kind": "worded", "words": league.stopped_for}]
        league.save(update_fields=["stop_reasons"])


def name_paces(model: Models) -> None:
    leagues = model("League").objects
    leagues.filter(kind="exhibition").update(pace="continuous")
    watching = leagues.filter(pace="solo", sitting_rounds_left__gt=0)
    watching.update(watch_next_round=True, sitting_rounds_left=0)


def number_rounds(season: Any) -> None:
    rounds = list(season.rounds.order_by("number"))
    for shape, in_cup in ("league", False), ("cup", True):
        own = [each for each in rounds if (each.cup_round is not None) == in_cup]
        for step, each in enumerate(own, 1):
            each.shape, each.step, each.steps = shape, step, len(own)
            each.save(update_fields=["shape", "step", "steps"])


def found_competitions(model: Models, season: Any) -> None:
    fixtures = model("Fixture").objects.filter(round__season=season)

    def found(
        shape: str, division: int | None, draw: list[int], rounds: Any, winner_id: int | None
    ) -> None:
        own = fixtures.filter(division=division)
        competition = season.competitions.create(
            shape=shape,
            division=division,
            winner_id=winner_id,
            paired_until=max(own.values_list("round__number", flat=True), default=0),
        )
        competition.rounds.set(rounds)
        place = model("DrawPlace")
        place.objects.bulk_create(
            place(competition=competition, position=position, club_id=club_id)
            for position, club_id in enumerate(draw)
        )
        own.update(competition=competition)

    entries = list(season.entries.order_by("seeding"))
    for division in sorted({entry.division for entry in entries}):
        own = [entry for entry in entries if entry.division == division]
        rounds = season.rounds.filter(fixtures__division=division).distinct()
        champion = next((entry.club_id for entry in own if entry.place == 1), None)
        found("league", division, [entry.club_id for entry in own], rounds, champion)
    if season.bracket:
        found("cup", None, season.bracket, season.rounds.filter(shape="cup"), season.cup_winner_id)


def count_cup_appearances(model: Models, season: Any) -> None:
    """Only a tie's setup says who played in it. It knows players by name."""
    played: Counter[tuple[int, str]] = Counter()
    ties = model("Fixture").objects.filter(round__season=season, division=None)
    settled = ties.exclude(home_goals=None).exclude(match=None)
    for home, away, setup in settled.values_list("home", "away", "match__setup"):
        for club, side in (home, "home"), (away, "away"):
            played.update((club, player["name"]) for player in setup[side]["players"])
    if played:
        by_count: dict[int, list[int]] = {}
        rows = season.records.values_list("pk", "club", "player__name", "appearances")
        for pk, club, name, appearances in rows:
            by_count.setdefault(min(played[club, name], appearances), []).append(pk)
        for count, ids in by_count.items():
            season.records.filter(pk__in=ids).update(cup_appearances=count)


def found_tenures(model: Models, league: Any, club: Any) -> None:
    """Earlier ones are rebuilt from the matches that each person was in charge for."""
    tenures = model("Tenure").objects
    fixtures = model("Fixture").objects.select_related("round")
    managed = fixtures.filter(
        Q(home=club, home_manager__isnull=False) | Q(away=club, away_manager__isnull=False)
    )
    joined_at = club.manager_id and (club.joined_at or league.created_at)

    def past(manager_id: int, moment: datetime) -> Any:
        return tenures.create(
            club=club, manager_id=manager_id, began_at=moment, ended_at=moment, ending="left"
        )

    earlier: list[Any] = []
    own_fixtures = []
    for fixture in managed.order_by("round__kicked_off_at", "pk"):
        side = "home" if fixture.home_id == club.pk else "away"
        manager_id, at = getattr(fixture, f"{side}_manager_id"), fixture.round.kicked_off_at
        note_result(model, league, fixture, side)
        if manager_id == club.manager_id and at >= joined_at:
            own_fixtures.append((fixture, side))
            continue
        if not earlier or earlier[-1].manager_id != manager_id:
            earlier.append(past(manager_id, at))
        tenures.filter(pk=earlier[-1].pk).update(ended_at=at)
        fixtures.filter(pk=fixture.pk).update(**{f"{side}_tenure": earlier[-1]})
        club.news.filter(round=fixture.round).update(tenure=earlier[-1])

    honoured = list(club.entries.exclude(manager=None).select_related("season"))
    for entry in honoured:
        known = {club.manager_id, *(each.manager_id for each in earlier)}
        if entry.manager_id not in known:
            earlier.append(past(entry.manager_id, entry.season.finished_at))

    # The latest tenure must be the silent one, or he could not take the club back.
    if club.former_manager_id and not club.manager_id:
        if not earlier or earlier[-1].manager_id != club.former_manager_id:
            earlier.append(past(club.former_manager_id, league.stage_since))
        tenures.filter(pk=earlier[-1].pk).update(ending="silence")

    if club.manager_id:
        earlier.append(current := found_current_tenure(model, league, club, joined_at))
        for fixture, side in own_fixtures:
            fixtures.filter(pk=fixture.pk).update(**{f"{side}_tenure": current})

    latest = {tenure.manager_id: tenure for tenure in earlier}
    for entry in honoured:
        entry.tenure = latest[entry.manager_id]
        entry.save(update_fields=["tenure"])
        award_trophies(model, league, club, entry)


def found_current_tenure(model: Models, league: Any, club: Any, joined_at: datetime) -> Any:
    choices = {name: getattr(club, name) for name in ("formation", "lineup", "standing_order")}
    has_acted = club.orders.filter(fixture__round__kicked_off_at=None).exists()
    tenure = model("Tenure")(
        club=club,
        manager_id=club.manager_id,
        began_at=joined_at,
        calendar_token=club.calendar_token,
        has_acted=has_acted,
        silent_rounds=0 if has_acted else club.silent_rounds,
        **choices,
    )
    if league.stage == "kick_off":
        rounds = model("Round").objects
        tenure.frozen_for = rounds.get(season=league.season_id, number=league.round_number)
        tenure.frozen_choices = choices
    tenure.save()
    club.tenure = tenure
    club.save(update_fields=["tenure"])
    club.bids.update(tenure=tenure)
    club.news.filter(created_at__gte=joined_at).update(tenure=tenure)
    return tenure


def note_result(model: Models, league: Any, fixture: Any, side: str) -> None:
    if fixture.home_goals is not None:
        other = dict(SIDES)[side]
        model("PersonalResult").objects.create(
            manager_id=getattr(fixture, f"{side}_manager_id"),
            rival_id=getattr(fixture, f"{other}_manager_id"),
            match_id=fixture.match_id,
            room=league.room,
            public=league.room.public,
            scored=getattr(fixture, f"{side}_goals"),
            conceded=getattr(fixture, f"{other}_goals"),
            ended_at=fixture.round.settled_at,
        )


def award_trophies(model: Models, league: Any, club: Any, entry: Any) -> None:
    """Honours that have been given stay with whoever got them."""
    won = []
    if entry.place == 1:
        won.append(("championship", entry.division if league.divisions > 1 else None))
    elif entry.next_division and entry.next_division < entry.division:
        won.append(("promotion", entry.next_division))
    if entry.season.cup_winner_id == club.pk:
        won.append(("cup", None))
    for kind, division in won:
        model("Trophy").objects.create(
            manager_id=entry.manager_id,
            tenure=entry.tenure,
            room=league.room,
            public=league.room.public,
            kind=kind,
            division=division,
            club_name=club.name,
            league_name=league.name,
            season_number=entry.season.number,
            won_at=entry.season.finished_at,
        )


def note_friendlies(model: Models) -> None:
    played = model("Friendly").objects.exclude(match__ends_at=None)
    for friendly in played.select_related("match", "challenge__room").iterator(200):
        challenge, match = friendly.challenge, friendly.match
        both = (challenge.challenger_id, challenge.opponent_id)
        people = dict(zip(SIDES[0] if friendly.number % 2 else SIDES[1], both, strict=True))
        score = match.timeline[-1]["score"]
        for side, other in SIDES:
            model("PersonalResult").objects.create(
                manager_id=people[side],
                rival_id=people[other],
                match=match,
                room=challenge.room,
                public=challenge.room.public,
                scored=score[side],
                conceded=score[other],
                ended_at=match.ends_at,
            )


class Migration(migrations.Migration):
    dependencies = [("leagues", "0003_tenures_competitions_and_records")]

    operations = [migrations.RunPython(carry_over)]
