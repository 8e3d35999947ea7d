from leagues.rules.realism import Figures, figures


def test_the_figures_of_a_small_season_can_be_counted_by_hand():
    season = [("A", "B", 4, 0), ("B", "A", 0, 0), ("A", "B", 1, 2), ("B", "A", 0, 1)]
    assert figures([season]) == Figures(
        goals=2, home_wins=0.25, draws=0.25, goalless=0.25, thrashings=0.25, champion=1.75, bottom=1
    )
