import matches.engine.registry
from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('matches', '0001_initial'),
    ]

    operations = [
        migrations.AlterField(
            model_name='match',
            name='format',
            field=models.CharField(choices=matches.engine.registry.format_choices, max_length=8),
        ),
    ]
