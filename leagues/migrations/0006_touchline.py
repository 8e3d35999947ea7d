import matches.engine.registry
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('leagues', '0005_drop_what_has_moved'),
    ]

    operations = [
        migrations.AddField(
            model_name='challenge',
            name='rules',
            field=models.CharField(choices=matches.engine.registry.rules_choices, default='standard', max_length=12),
        ),
        migrations.AddField(
            model_name='fixture',
            name='away_by_calls',
            field=models.FloatField(default=0, help_text='Points that its calls gained.'),
        ),
        migrations.AddField(
            model_name='fixture',
            name='away_tally',
            field=models.JSONField(help_text='Its calls, counted for scouts.', null=True),
        ),
        migrations.AddField(
            model_name='fixture',
            name='home_by_calls',
            field=models.FloatField(default=0, help_text='Points that its calls gained.'),
        ),
        migrations.AddField(
            model_name='fixture',
            name='home_tally',
            field=models.JSONField(help_text='Its calls, counted for scouts.', null=True),
        ),
        migrations.AddField(
            model_name='league',
            name='call_seconds',
            field=models.PositiveSmallIntegerField(default=4),
        ),
        migrations.AddField(
            model_name='league',
            name='distinct_surnames',
            field=models.BooleanField(default=True, help_text='Within each division.'),
        ),
        migrations.AddField(
            model_name='league',
            name='rules',
            field=models.CharField(choices=matches.engine.registry.rules_choices, default='standard', max_length=12),
        ),
        migrations.AddField(
            model_name='personalresult',
            name='tally',
            field=models.JSONField(help_text='His calls, counted for scouts.', null=True),
        ),
        migrations.AddField(
            model_name='tenure',
            name='standing_plan',
            field=models.JSONField(default=dict, help_text='His call when behind, level and ahead, if he makes none.'),
        ),
    ]
