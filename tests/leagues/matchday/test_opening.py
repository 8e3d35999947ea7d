from leagues.reports.standings import forecast
from matches.models import Match


def test_only_rounds_whose_orders_have_opened_have_a_seed_and_a_shown_weather(host):
    league = host.league()
    assert (Match.objects.count(), sum(forecast(league.season, 1).values())) == (2, 10)
    host.kick_off(league)
    assert (Match.objects.count(), sum(forecast(league.season, 1).values())) == (4, 8)
