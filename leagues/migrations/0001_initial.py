import django.db.models.deletion
import ftbl_site.clock
import ftbl_site.tokens
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('matches', '0001_initial'),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField(help_text='Its place in the calendar, from 1.')),
                ('name', models.CharField(max_length=40)),
                ('cup_round', models.PositiveSmallIntegerField(help_text='From 1; null in the league.', null=True)),
                ('kicked_off_at', models.DateTimeField(null=True)),
                ('settled_at', models.DateTimeField(null=True)),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Challenge',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('token', models.CharField(default=ftbl_site.tokens.new_token, max_length=32, unique=True)),
                ('created_at', models.DateTimeField(default=ftbl_site.clock.now)),
                ('challenger', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='challenges_sent', to=settings.AUTH_USER_MODEL)),
                ('opponent', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='challenges_taken', to=settings.AUTH_USER_MODEL)),
                ('room', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='challenge', to='matches.room')),
            ],
        ),
        migrations.CreateModel(
            name='Club',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField(help_text='Its fixed order in the league, for draws.')),
                ('name', models.CharField(max_length=40)),
                ('colours', models.JSONField(help_text='Shirt and trim, as #rrggbb.')),
                ('division', models.PositiveSmallIntegerField(default=1)),
                ('quality', models.FloatField(help_text='The mean skill that its means keep a squad at.')),
                ('joined_at', models.DateTimeField(null=True)),
                ('silent_rounds', models.PositiveSmallIntegerField(default=0)),
                ('standing_order', models.PositiveSmallIntegerField(help_text='Mini-times for a match that the manager gives no order for.', null=True)),
                ('calendar_token', models.CharField(default=ftbl_site.tokens.new_token, max_length=32, unique=True)),
                ('morale', models.PositiveSmallIntegerField(default=9)),
                ('cash', models.BigIntegerField(default=0)),
                ('formation', models.CharField(blank=True, help_text="Blank: the assistant's.", max_length=5)),
                ('lineup', models.JSONField(help_text='Null: the assistant picks.', null=True)),
                ('former_manager', models.ForeignKey(help_text='Who lost the seat through silence, and may take it back.', null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='former_clubs', to=settings.AUTH_USER_MODEL)),
                ('manager', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='clubs', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.CreateModel(
            name='Fixture',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('slot', models.PositiveSmallIntegerField(help_text='Its place in the round, or in the bracket.')),
                ('division', models.PositiveSmallIntegerField(help_text='Null in the cup.', null=True)),
                ('passive', models.PositiveSmallIntegerField(null=True)),
                ('home_expected', models.FloatField(help_text='Points, by the odds at kick-off.', null=True)),
                ('away_expected', models.FloatField(help_text='Points, by the odds at kick-off.', null=True)),
                ('home_goals', models.PositiveSmallIntegerField(null=True)),
                ('away_goals', models.PositiveSmallIntegerField(null=True)),
                ('winner', models.CharField(blank=True, choices=[('home', 'Home'), ('away', 'Away')], help_text='Blank: a draw.', max_length=4)),
                ('away', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='away_fixtures', to='leagues.club')),
                ('away_manager', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='away_fixtures', to=settings.AUTH_USER_MODEL)),
                ('home', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='home_fixtures', to='leagues.club')),
                ('home_manager', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='home_fixtures', to=settings.AUTH_USER_MODEL)),
                ('match', models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='fixture', to='matches.match')),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='fixtures', to='leagues.round')),
            ],
        ),
        migrations.CreateModel(
            name='League',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('due_at', models.DateTimeField(db_index=True, help_text='Null: nothing is due.', null=True)),
                ('leased_until', models.DateTimeField(help_text='Its task is queued until then.', null=True)),
                ('name', models.CharField(max_length=60)),
                ('slug', models.SlugField(max_length=80, unique=True)),
                ('invite_token', models.CharField(default=ftbl_site.tokens.new_token, max_length=32, unique=True)),
                ('created_at', models.DateTimeField(default=ftbl_site.clock.now)),
                ('kind', models.CharField(choices=[('hosted', 'Hosted'), ('quick', 'Play now'), ('exhibition', 'Exhibition'), ('career', 'Career')], db_index=True, default='hosted', max_length=12)),
                ('format', models.CharField(choices=[('wheel', 'Wheel'), ('pitch', 'Pitch')], max_length=8)),
                ('pace', models.CharField(choices=[('live', 'Live'), ('scheduled', 'Scheduled'), ('solo', 'Solo')], default='live', max_length=12)),
                ('timetable', models.JSONField(blank=True, help_text="The Scheduled pace's sittings.", null=True)),
                ('divisions', models.PositiveSmallIntegerField(default=1)),
                ('legs', models.PositiveSmallIntegerField(default=2, help_text='How often two clubs meet.')),
                ('level', models.PositiveSmallIntegerField(default=1, help_text='How hard robots are to beat.')),
                ('management', models.BooleanField(default=False, help_text='Fitness, injuries and the market.')),
                ('invented_clubs', models.BooleanField(default=True, help_text='So it can grow in its lobby.')),
                ('varied_strength', models.BooleanField(default=True, help_text='Or its clubs start as equals.')),
                ('seed', models.CharField(help_text="Secret. Every draw but a match's own.", max_length=64)),
                ('stage', models.CharField(choices=[('lobby', 'In the lobby'), ('draw', 'Drawing the season'), ('orders', 'Taking orders'), ('kick_off', 'Kicking off'), ('playing', 'Playing'), ('finished', 'Season over')], default='lobby', max_length=12)),
                ('stage_since', models.DateTimeField(default=ftbl_site.clock.now)),
                ('round_number', models.PositiveSmallIntegerField(default=0, help_text='The round in play, or else the next.')),
                ('sitting_rounds_left', models.PositiveSmallIntegerField(default=0)),
                ('paused', models.BooleanField(default=False)),
                ('skip', models.CharField(blank=True, choices=[('round', 'To the result'), ('needed', 'Until the manager is needed'), ('season', 'To the end of the season')], max_length=8)),
                ('stopped_for', models.CharField(blank=True, help_text='Why a skip ended.', max_length=200)),
                ('owner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='owned_leagues', to=settings.AUTH_USER_MODEL)),
                ('room', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='league', to='matches.room')),
            ],
        ),
        migrations.AddField(
            model_name='club',
            name='league',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='clubs', to='leagues.league'),
        ),
        migrations.CreateModel(
            name='LedgerLine',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('season_number', models.PositiveIntegerField()),
                ('round_number', models.PositiveSmallIntegerField(help_text='0 before the first round.')),
                ('kind', models.CharField(choices=[('opening', 'Starting cash'), ('gate', 'Gate'), ('prize', 'Prize'), ('sale', 'Sale'), ('wages', 'Wages'), ('purchase', 'Purchase'), ('dividend', 'Dividend')], max_length=8)),
                ('note', models.CharField(blank=True, max_length=120)),
                ('amount', models.BigIntegerField()),
                ('balance', models.BigIntegerField(help_text='After this line.')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='ledger', to='leagues.club')),
            ],
        ),
        migrations.CreateModel(
            name='Order',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('mini_times', models.PositiveSmallIntegerField(null=True)),
                ('word', models.CharField(blank=True, help_text="The browser's part of the draw.", max_length=64)),
                ('ready', models.BooleanField(default=False)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='orders', to='leagues.club')),
                ('fixture', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='orders', to='leagues.fixture')),
            ],
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.CharField(max_length=40)),
                ('number', models.PositiveSmallIntegerField(help_text='On his shirt.')),
                ('position', models.CharField(choices=[('goalkeeper', 'Goalkeeper'), ('defender', 'Defender'), ('midfielder', 'Midfielder'), ('attacker', 'Attacker')], max_length=10)),
                ('age', models.PositiveSmallIntegerField()),
                ('ability', models.FloatField(help_text='Secret. Skill is its nearest whole number.')),
                ('skill', models.PositiveSmallIntegerField()),
                ('fitness', models.PositiveSmallIntegerField(default=20)),
                ('injured_for', models.PositiveSmallIntegerField(default=0, help_text='Rounds.')),
                ('asking_price', models.PositiveIntegerField(help_text='Null: not for sale.', null=True)),
                ('departure', models.CharField(blank=True, choices=[('retired', 'Retired'), ('abroad', 'Gone abroad')], help_text='Blank while he is in the league.', max_length=8)),
                ('club', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.CASCADE, related_name='players', to='leagues.club')),
                ('league', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='players', to='leagues.league')),
            ],
        ),
        migrations.CreateModel(
            name='Bid',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fee', models.PositiveIntegerField()),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='bids', to='leagues.club')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='bids', to='leagues.player')),
            ],
        ),
        migrations.CreateModel(
            name='News',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.CharField(choices=[('result', 'Result'), ('injury', 'Injury'), ('bid_won', 'Bid won'), ('bid_lost', 'Bid lost'), ('sale', 'Sale'), ('debt', 'Debt'), ('squad', 'Squad')], max_length=8)),
                ('text', models.CharField(help_text='Never gives away a score.', max_length=200)),
                ('created_at', models.DateTimeField(default=ftbl_site.clock.now)),
                ('read', models.BooleanField(default=False)),
                ('revealed', models.BooleanField(default=False, help_text='Its score need no longer be hidden.')),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='news', to='leagues.club')),
                ('fixture', models.ForeignKey(null=True, on_delete=django.db.models.deletion.CASCADE, related_name='news', to='leagues.fixture')),
                ('player', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='news', to='leagues.player')),
                ('round', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='news', to='leagues.round')),
            ],
            options={
                'verbose_name_plural': 'news',
            },
        ),
        migrations.CreateModel(
            name='Season',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('bracket', models.JSONField(default=list, help_text='Club ids in cup order; null is a bye.')),
                ('finished_at', models.DateTimeField(null=True)),
                ('cup_winner', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='cups_won', to='leagues.club')),
                ('league', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='seasons', to='leagues.league')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='round',
            name='season',
            field=models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='rounds', to='leagues.season'),
        ),
        migrations.CreateModel(
            name='PlayerSeason',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('skill', models.PositiveSmallIntegerField()),
                ('appearances', models.PositiveSmallIntegerField(default=0)),
                ('goals', models.PositiveSmallIntegerField(default=0, help_text='In the league.')),
                ('cup_goals', models.PositiveSmallIntegerField(default=0)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='records', to='leagues.club')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='records', to='leagues.player')),
                ('season', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name='records', to='leagues.season')),
            ],
        ),
        migrations.AddField(
            model_name='league',
            name='season',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='+', to='leagues.season'),
        ),
        migrations.CreateModel(
            name='Entry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('division', models.PositiveSmallIntegerField()),
                ('lot', models.PositiveSmallIntegerField(help_text='The last tie-break; the lower is ahead.')),
                ('seeding', models.PositiveSmallIntegerField(help_text='Its place before a ball is kicked.')),
                ('target', models.PositiveSmallIntegerField(help_text='The place that the board asks for.')),
                ('mini_times_left', models.PositiveSmallIntegerField()),
                ('matches_left', models.PositiveSmallIntegerField()),
                ('place', models.PositiveSmallIntegerField(null=True)),
                ('next_division', models.PositiveSmallIntegerField(null=True)),
                ('club', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='leagues.club')),
                ('manager', models.ForeignKey(null=True, on_delete=django.db.models.deletion.SET_NULL, related_name='entries', to=settings.AUTH_USER_MODEL)),
                ('season', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='entries', to='leagues.season')),
            ],
            options={
                'verbose_name_plural': 'entries',
            },
        ),
        migrations.CreateModel(
            name='Friendly',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('due_at', models.DateTimeField(db_index=True, help_text='Null: nothing is due.', null=True)),
                ('leased_until', models.DateTimeField(help_text='Its task is queued until then.', null=True)),
                ('number', models.PositiveIntegerField()),
                ('accepted', models.BooleanField(default=False)),
                ('home_word', models.CharField(blank=True, max_length=64)),
                ('away_word', models.CharField(blank=True, max_length=64)),
                ('challenge', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='friendlies', to='leagues.challenge')),
                ('match', models.OneToOneField(on_delete=django.db.models.deletion.CASCADE, related_name='friendly', to='matches.match')),
                ('offered_by', models.ForeignKey(on_delete=django.db.models.deletion.CASCADE, related_name='+', to=settings.AUTH_USER_MODEL)),
            ],
            options={
                'verbose_name_plural': 'friendlies',
                'get_latest_by': 'number',
                'constraints': [models.UniqueConstraint(fields=('challenge', 'number'), name='one_friendly_a_number')],
            },
        ),
        migrations.AddConstraint(
            model_name='club',
            constraint=models.UniqueConstraint(fields=('league', 'number'), name='one_club_a_number'),
        ),
        migrations.AddConstraint(
            model_name='club',
            constraint=models.UniqueConstraint(fields=('league', 'manager'), name='one_club_a_manager'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.UniqueConstraint(fields=('fixture', 'club'), name='one_order_a_club'),
        ),
        migrations.AddConstraint(
            model_name='order',
            constraint=models.CheckConstraint(condition=models.Q(('mini_times__range', (1, 5))), name='a_playable_order'),
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(fields=['league', 'departure'], name='players_of_a_league'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('club', 'number'), name='one_man_a_shirt'),
        ),
        migrations.AddConstraint(
            model_name='bid',
            constraint=models.UniqueConstraint(fields=('club', 'player'), name='one_bid_a_player'),
        ),
        migrations.AddConstraint(
            model_name='fixture',
            constraint=models.UniqueConstraint(fields=('round', 'slot'), name='one_fixture_a_slot'),
        ),
        migrations.AddConstraint(
            model_name='fixture',
            constraint=models.CheckConstraint(condition=models.Q(('home', models.F('away')), _negated=True), name='no_club_plays_itself'),
        ),
        migrations.AddConstraint(
            model_name='season',
            constraint=models.UniqueConstraint(fields=('league', 'number'), name='one_season_a_number'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(fields=('season', 'number'), name='one_round_a_number'),
        ),
        migrations.AddConstraint(
            model_name='playerseason',
            constraint=models.UniqueConstraint(fields=('season', 'player', 'club'), name='one_record_a_spell'),
        ),
        migrations.AddConstraint(
            model_name='league',
            constraint=models.CheckConstraint(condition=models.Q(('divisions__range', (1, 4)), ('legs__range', (1, 2))), name='a_calendar_can_be_drawn'),
        ),
        migrations.AddConstraint(
            model_name='league',
            constraint=models.CheckConstraint(condition=models.Q(('level__range', (1, 7))), name='a_known_level'),
        ),
        migrations.AddConstraint(
            model_name='league',
            constraint=models.CheckConstraint(condition=models.Q(('pace', 'scheduled'), ('timetable__isnull', True), _negated=True), name='a_scheduled_league_has_a_timetable'),
        ),
        migrations.AddConstraint(
            model_name='entry',
            constraint=models.UniqueConstraint(fields=('season', 'club'), name='one_entry_a_club'),
        ),
    ]
