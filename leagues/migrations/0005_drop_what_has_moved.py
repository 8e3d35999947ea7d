import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0004_carry_release_1_over"),
    ]

    operations = [
        migrations.RemoveField(
            model_name="club",
            name="calendar_token",
        ),
        migrations.RemoveField(
            model_name="club",
            name="formation",
        ),
        migrations.RemoveField(
            model_name="club",
            name="former_manager",
        ),
        migrations.RemoveField(
            model_name="club",
            name="joined_at",
        ),
        migrations.RemoveField(
            model_name="club",
            name="lineup",
        ),
        migrations.RemoveField(
            model_name="club",
            name="silent_rounds",
        ),
        migrations.RemoveField(
            model_name="club",
            name="standing_order",
        ),
        migrations.RemoveField(
            model_name="entry",
            name="manager",
        ),
        migrations.RemoveField(
            model_name="fixture",
            name="away_manager",
        ),
        migrations.RemoveField(
            model_name="fixture",
            name="division",
        ),
        migrations.RemoveField(
            model_name="fixture",
            name="home_manager",
        ),
        migrations.RemoveField(
            model_name="league",
            name="stopped_for",
        ),
        migrations.RemoveField(
            model_name="ledgerline",
            name="note",
        ),
        migrations.RemoveField(
            model_name="news",
            name="text",
        ),
        migrations.RemoveField(
            model_name="round",
            name="cup_round",
        ),
        migrations.RemoveField(
            model_name="round",
            name="name",
        ),
        migrations.RemoveField(
            model_name="season",
            name="bracket",
        ),
        migrations.RemoveField(
            model_name="season",
            name="cup_winner",
        ),
        migrations.AlterField(
            model_name="news",
            name="facts",
            field=models.JSONField(help_text="Of a happening."),
        ),
        migrations.AlterField(
            model_name="round",
            name="shape",
            field=models.CharField(max_length=12),
        ),
        migrations.AlterField(
            model_name="round",
            name="step",
            field=models.PositiveSmallIntegerField(
                help_text="Its place among its competitions' rounds."
            ),
        ),
        migrations.AlterField(
            model_name="round",
            name="steps",
            field=models.PositiveSmallIntegerField(help_text="How many of those there are."),
        ),
        migrations.AlterField(
            model_name="fixture",
            name="competition",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="fixtures",
                to="leagues.competition",
            ),
        ),
    ]
