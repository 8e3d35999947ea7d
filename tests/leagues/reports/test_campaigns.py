from leagues.reports.campaigns import Campaign
from leagues.rules import money
from tests.support.leagues import pyramid


def test_before_a_ball_is_kicked_clubs_stand_as_they_do_on_paper(host):
    season = host.league(clubs=10).season
    last = Campaign(season.entries.get(seeding=10).club, season)
    assert last.place == 10
    assert [standing.entry.seeding for standing in last.neighbours] == [4, 5, 6, 7, 8, 9, 10]


def test_the_race_is_the_place_that_the_table_gave_after_each_match(host):
    league = host.league(clubs=6, legs=1)
    club, places = league.clubs.first(), []
    for _ in range(5):
        host.play_round(league)
        places.append(Campaign(club, league.season).place)
    points = Campaign(club, league.season).race.points[1:]
    assert [int(point.title[-3]) for point in points] == places
    assert [point.x for point in points] == [20, 40, 60, 80, 100]


def test_a_finished_campaign_has_its_prize_its_scorer_and_its_cup_run(host):
    season = host.play_season(host.league(clubs=pyramid(2, 2))).season
    winners = Campaign(season.cup_winner, season)
    assert winners.prize == season.cup_winner.cash - money.STARTING_CASH
    assert [tie.winner_id for tie in winners.cup_run] == [season.cup_winner.pk] * 2
    goals = [each.goals + each.cup_goals for each in season.cup_winner.records.all()]
    assert winners.top_scorer.scored == max(goals)
