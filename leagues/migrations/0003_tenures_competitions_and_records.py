import django.db.models.deletion
import ftbl_site.clock
import ftbl_site.tokens
import leagues.rules.paces
import matches.engine.registry
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0002_task_failures"),
        ("matches", "0002_formats_from_the_registry"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.AddField(
            model_name="league",
            name="former_timetable",
            field=models.JSONField(help_text="Offered again when it is wanted.", null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="shape",
            field=models.CharField(default="league", help_text="Of each division.", max_length=12),
        ),
        migrations.AddField(
            model_name="league",
            name="sitting_at",
            field=models.DateTimeField(help_text="The time of the last one to begin.", null=True),
        ),
        migrations.AddField(
            model_name="league",
            name="stop_reasons",
            field=models.JSONField(default=list, help_text="The happenings that ended a skip."),
        ),
        migrations.AddField(
            model_name="league",
            name="watch_next_round",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="ledgerline",
            name="facts",
            field=models.JSONField(help_text="The happening that it was for, if any.", null=True),
        ),
        migrations.AddField(
            model_name="news",
            name="facts",
            field=models.JSONField(help_text="Of a happening.", null=True),
        ),
        migrations.AddField(
            model_name="playerseason",
            name="cup_appearances",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="round",
            name="shape",
            field=models.CharField(max_length=12, null=True),
        ),
        migrations.AddField(
            model_name="round",
            name="step",
            field=models.PositiveSmallIntegerField(
                help_text="Its place among its competitions' rounds.", null=True
            ),
        ),
        migrations.AddField(
            model_name="round",
            name="steps",
            field=models.PositiveSmallIntegerField(
                help_text="How many of those there are.", null=True
            ),
        ),
        migrations.AlterField(
            model_name="fixture",
            name="slot",
            field=models.PositiveSmallIntegerField(help_text="Its place in the round."),
        ),
        migrations.AlterField(
            model_name="league",
            name="format",
            field=models.CharField(choices=matches.engine.registry.format_choices, max_length=8),
        ),
        migrations.AlterField(
            model_name="league",
            name="pace",
            field=models.CharField(
                choices=leagues.rules.paces.pace_choices, default="live", max_length=12
            ),
        ),
        migrations.AlterField(
            model_name="news",
            name="kind",
            field=models.CharField(
                choices=[
                    ("result", "Result"),
                    ("injury", "Injury"),
                    ("bid_won", "Bid won"),
                    ("bid_lost", "Bid lost"),
                    ("sale", "Sale"),
                    ("debt", "Debt"),
                    ("call_up", "Call-up"),
                    ("dividend", "Dividend"),
                    ("squad", "Summer"),
                ],
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="playerseason",
            name="appearances",
            field=models.PositiveSmallIntegerField(default=0, help_text="In all competitions."),
        ),
        migrations.CreateModel(
            name="Competition",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("shape", models.CharField(max_length=12)),
                (
                    "division",
                    models.PositiveSmallIntegerField(
                        help_text="Null: open to them all.", null=True
                    ),
                ),
                (
                    "paired_until",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="The number of the last round that has its fixtures."
                    ),
                ),
                ("rounds", models.ManyToManyField(related_name="competitions", to="leagues.round")),
                (
                    "season",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="competitions",
                        to="leagues.season",
                    ),
                ),
                (
                    "winner",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="competitions_won",
                        to="leagues.club",
                    ),
                ),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.AddField(
            model_name="fixture",
            name="competition",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="fixtures",
                to="leagues.competition",
            ),
        ),
        migrations.CreateModel(
            name="Tenure",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("began_at", models.DateTimeField(default=ftbl_site.clock.now)),
                ("ended_at", models.DateTimeField(null=True)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[("left", "Left"), ("removed", "Removed"), ("silence", "Silence")],
                        max_length=12,
                    ),
                ),
                (
                    "calendar_token",
                    models.CharField(
                        default=ftbl_site.tokens.new_token, max_length=32, unique=True
                    ),
                ),
                (
                    "has_acted",
                    models.BooleanField(default=False, help_text="Since his club's last kick-off."),
                ),
                ("silent_rounds", models.PositiveSmallIntegerField(default=0)),
                (
                    "formation",
                    models.CharField(blank=True, help_text="Blank: the assistant's.", max_length=5),
                ),
                ("lineup", models.JSONField(help_text="Null: the assistant picks.", null=True)),
                (
                    "lineup_played",
                    models.BooleanField(default=False, help_text="It has had its first match."),
                ),
                (
                    "standing_order",
                    models.PositiveSmallIntegerField(
                        help_text="Mini-times for a match that the manager gives no order for.",
                        null=True,
                    ),
                ),
                ("frozen_choices", models.JSONField(default=dict)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tenures",
                        to="leagues.club",
                    ),
                ),
                (
                    "frozen_for",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="tenures",
                        to="leagues.round",
                    ),
                ),
                (
                    "manager",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tenures",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="bid",
            name="tenure",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="bids",
                to="leagues.tenure",
            ),
        ),
        migrations.AddField(
            model_name="club",
            name="tenure",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.tenure",
            ),
        ),
        migrations.AddField(
            model_name="entry",
            name="tenure",
            field=models.ForeignKey(
                help_text="Of the person in charge for most of the season, who takes its honours.",
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="entries",
                to="leagues.tenure",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="away_tenure",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.tenure",
            ),
        ),
        migrations.AddField(
            model_name="fixture",
            name="home_tenure",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="+",
                to="leagues.tenure",
            ),
        ),
        migrations.AddField(
            model_name="news",
            name="tenure",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="news",
                to="leagues.tenure",
            ),
        ),
        migrations.CreateModel(
            name="Trophy",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public",
                    models.BooleanField(help_text="Or else only those who were there may see it."),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("championship", "Championship"),
                            ("promotion", "Promotion"),
                            ("cup", "Cup"),
                        ],
                        max_length=12,
                    ),
                ),
                (
                    "division",
                    models.PositiveSmallIntegerField(
                        help_text="The one won, or promoted to. Null if there is no other.",
                        null=True,
                    ),
                ),
                ("club_name", models.TextField()),
                ("league_name", models.TextField()),
                ("season_number", models.PositiveIntegerField()),
                ("won_at", models.DateTimeField()),
                (
                    "manager",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="trophies",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.room",
                    ),
                ),
                (
                    "tenure",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="trophies",
                        to="leagues.tenure",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "trophies",
            },
        ),
        migrations.CreateModel(
            name="DrawPlace",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "club",
                    models.ForeignKey(
                        help_text="Null: a bye for its neighbour.",
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="leagues.club",
                    ),
                ),
                (
                    "competition",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="draw",
                        to="leagues.competition",
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [
                    models.UniqueConstraint(
                        fields=("competition", "position"), name="one_club_a_place"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="PersonalResult",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "public",
                    models.BooleanField(help_text="Or else only those who were there may see it."),
                ),
                ("scored", models.PositiveSmallIntegerField()),
                ("conceded", models.PositiveSmallIntegerField()),
                ("ended_at", models.DateTimeField(help_text="The row is secret until then.")),
                (
                    "manager",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="results",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "rival",
                    models.ForeignKey(
                        help_text="Null: a robot, or somebody whose account has gone.",
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="results_against",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "room",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="matches.room",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "manager"), name="one_result_a_person")
                ],
            },
        ),
        migrations.AddConstraint(
            model_name="tenure",
            constraint=models.UniqueConstraint(
                condition=models.Q(("ended_at", None)),
                fields=("club",),
                name="one_tenure_at_a_time",
            ),
        ),
    ]
