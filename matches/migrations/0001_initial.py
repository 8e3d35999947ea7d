import django.db.models.deletion
import ftbl_site.clock
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Room',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('public', models.BooleanField(default=True)),
                ('version', models.PositiveBigIntegerField(default=0)),
                ('chat_version', models.PositiveBigIntegerField(default=0)),
                ('path', models.CharField(blank=True, help_text='The page it belongs to.', max_length=200)),
                ('members', models.ManyToManyField(blank=True, related_name='rooms', to=settings.AUTH_USER_MODEL)),
            ],
        ),
        migrations.CreateModel(
            name='ChatLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.CharField(max_length=200)),
                ('created_at', models.DateTimeField(default=ftbl_site.clock.now)),
                ('author', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='chat_lines', to=settings.AUTH_USER_MODEL)),
                ('room', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='chat', to='matches.room')),
            ],
        ),
        migrations.CreateModel(
            name='Match',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('format', models.CharField(choices=[('wheel', 'Wheel'), ('pitch', 'Pitch')], max_length=8)),
                ('title', models.CharField(max_length=120)),
                ('home', models.JSONField(help_text='Name and colours.')),
                ('away', models.JSONField(help_text='Name and colours.')),
                ('passive', models.PositiveSmallIntegerField(help_text='The weather, on the wheel.', null=True)),
                ('seed', models.CharField(help_text='Hex. Secret until full time.', max_length=64)),
                ('kicked_off_at', models.DateTimeField(null=True)),
                ('ends_at', models.DateTimeField(db_index=True, help_text='Secret until it has come.', null=True)),
                ('engine', models.PositiveSmallIntegerField(help_text='The version that played it.', null=True)),
                ('setup', models.JSONField(null=True)),
                ('timeline', models.JSONField(null=True)),
                ('has_captain', models.BooleanField(default=False, help_text='Secret until full time.')),
                ('room', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='matches', to='matches.room')),
            ],
            options={
                'verbose_name_plural': 'matches',
                'indexes': [models.Index(condition=models.Q(('has_captain', True)), fields=['ends_at'], name='captains_matches')],
            },
        ),
    ]
