import django.db.models.deletion
from django.apps.registry import Apps
from django.conf import settings
from django.db import migrations, models


def copy_managers_names(apps: Apps, _: object) -> None:
    users = apps.get_model(settings.AUTH_USER_MODEL).objects.filter(pk=models.OuterRef("manager"))
    managed = apps.get_model("leagues", "Club").objects.exclude(manager=None)
    managed.update(manager_name=models.Subquery(users.values("name")))


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0008_building_a_club"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="chosen_crest",
            field=models.JSONField(help_text="Pattern and emblem. Null: by its number.", null=True),
        ),
        migrations.AddField(
            model_name="club",
            name="manager_name",
            field=models.CharField(blank=True, max_length=30),
        ),
        migrations.AlterField(
            model_name="league",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("quick", "Play now"),
                    ("exhibition", "Exhibition"),
                    ("career", "Career"),
                    ("party", "Party"),
                ],
                db_index=True,
                default="hosted",
                max_length=12,
            ),
        ),
        migrations.CreateModel(
            name="Party",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("code", models.CharField(max_length=6, unique=True)),
                ("code_expires_at", models.DateTimeField()),
                ("locked", models.BooleanField(default=False)),
                ("claim_ends_at", models.DateTimeField(null=True)),
                (
                    "league",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="party",
                        to="leagues.league",
                    ),
                ),
                (
                    "screen",
                    models.ForeignKey(
                        help_text="Whose browser made it, and shows the big screen.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "parties",
            },
        ),
        migrations.CreateModel(
            name="Partygoer",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=12)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[("left", "Left"), ("removed", "Removed")],
                        max_length=12,
                    ),
                ),
                (
                    "party",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="goers",
                        to="leagues.party",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="party_visits",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="party",
            name="claimant",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.partygoer",
            ),
        ),
        migrations.AddConstraint(
            model_name="partygoer",
            constraint=models.UniqueConstraint(fields=("party", "user"), name="one_visit_a_party"),
        ),
        migrations.RunPython(copy_managers_names, migrations.RunPython.noop),
    ]
