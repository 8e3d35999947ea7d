"""Give stored seasons their players' ages, and managers what their trophies had earned."""

from collections.abc import Iterator
from typing import Any

from django.db import migrations, models
from django.db.models import F, Max, OuterRef, Subquery


def note_ages(apps: Any, schema_editor: Any) -> None:
    """Players age when a season ends. One who has left is taken to have left at his last match."""
    players, records = (apps.get_model("leagues", name) for name in ("Player", "PlayerSeason"))
    leagues = apps.get_model("leagues", "League").objects.exclude(season=None)
    for league in leagues.select_related("season"):
        now = league.season.number + (league.season.finished_at is not None)
        him = players.objects.filter(pk=OuterRef("player"))
        left_in = him.annotate(start=F("age") - Max("records__season__number"))
        for season in league.seasons.all():
            spells = records.objects.filter(season=season)
            if not league.management:
                spells.update(age=Subquery(him.values("age")))
                continue
            here, gone = spells.filter(player__departure=""), spells.exclude(player__departure="")
            here.update(age=Subquery(him.values("age")) - (now - season.number))
            gone.update(age=Subquery(left_in.values("start")) + season.number)


def award_achievements(apps: Any, schema_editor: Any) -> None:
    achievement = apps.get_model("leagues", "Achievement")
    trophies = apps.get_model("leagues", "Trophy").objects.filter(
        tenure__club__league__management=True, tenure__club__league__kind__in=("career", "hosted")
    )
    kept = ("manager_id", "room_id", "public", "club_name", "league_name", "season_number")
    earned = (
        achievement(
            kind=kind, won_at=trophy.won_at, **{each: getattr(trophy, each) for each in kept}
        )
        for trophy in trophies.order_by("won_at", "pk")
        for kind in _earned_by(trophy)
    )
    achievement.objects.bulk_create(earned, ignore_conflicts=True)


def _earned_by(trophy: Any) -> Iterator[str]:
    if trophy.kind == "plate":
        return
    if trophy.kind == "cup":
        yield "cup"
        return
    if trophy.kind == "championship":
        yield "title"
    promoted_to = trophy.division if trophy.kind == "promotion" else (trophy.division or 1) - 1
    if promoted_to:
        yield "promotion"
    if promoted_to == 1:
        yield "top_flight"


class Migration(migrations.Migration):
    dependencies = [("leagues", "0014_achievements")]

    operations = [
        migrations.AddField(
            model_name="playerseason",
            name="age",
            field=models.PositiveSmallIntegerField(help_text="His own, in that season.", null=True),
        ),
        migrations.RunPython(note_ages, migrations.RunPython.noop),
        migrations.RunPython(award_achievements, migrations.RunPython.noop),
    ]
