from leagues.rules import form, money


def after_a_season(goals, in_the_side):
    now = 0
    for match in range(1, 47):
        now = form.raised(now, form.GOAL * (goals * match // 46 - goals * (match - 1) // 46))
        if match % form.REVIEWED_EVERY == 0:
            now = form.reviewed(now, 9, in_the_side)
    return now


def test_a_striker_with_22_goals_is_worth_half_as_much_again_as_a_reserve_of_his_skill():
    striker, reserve = after_a_season(22, True), after_a_season(0, False)
    assert money.value(3, 26, striker) > 1.5 * money.value(3, 26, reserve)


def test_a_winning_sides_players_gain_on_a_losing_sides():
    assert form.reviewed(0, 16, True) > form.reviewed(0, 16, False) > form.reviewed(0, 3, True)


def test_form_stays_within_its_limits():
    assert (form.raised(79, 15), form.reviewed(-25, 1, True)) == (form.HIGHEST, form.LOWEST)
