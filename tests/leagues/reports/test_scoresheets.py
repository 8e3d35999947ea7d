from leagues.reports.scoresheets import Scoresheet, scoresheet
from leagues.reports.standings import division_table

# Club 3 sits out the first round, and nobody plays in the second.
SHEET = Scoresheet(clubs=[1, 2, 3], results=[(3, (3, 2, 5, 0)), (1, (1, 2, 0, 1))])


def test_a_place_counts_the_rounds_up_to_the_one_asked_for():
    assert [SHEET.place(2, after_round=number) for number in (1, 2, 3)] == [1, 1, 2]


def test_a_club_has_no_place_until_it_has_played():
    assert (SHEET.place(3, after_round=2), SHEET.place(3)) == (None, 1)


def test_a_clubs_rounds_come_in_order():
    assert (SHEET.rounds_played_by(2), SHEET.rounds_played_by(3)) == ([1, 3], [3])


def test_an_earlier_table_is_the_one_that_was_shown_then(host):
    league = host.play_round(host.league(clubs=6), rounds=2)
    shown = [standing.line for standing in division_table(league.season, 1)]
    host.play_round(league)
    assert scoresheet(league.season, 1).table(after_round=2) == shown
