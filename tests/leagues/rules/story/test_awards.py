from leagues.rules.story import awards
from leagues.rules.story.awards import Candidate


def candidate(player, position="attacker", age=25, matches=30, goals=0, finish=0.5):
    return Candidate(player, 1, position, age, 3, matches, goals, finish)


def winners(*field):
    singles = (each for each in awards.judge(field) if each.title != awards.IN_THE_TEAM)
    return {title: winner.player for title, winner in singles}


def test_a_shared_golden_boot_goes_to_whoever_needed_fewer_matches():
    assert winners(candidate(1, goals=9), candidate(2, goals=9, matches=20))[awards.BOOT] == 2


def test_an_award_that_nobody_qualifies_for_is_not_given():
    assert winners(candidate(1, age=22)) == {awards.PLAYER: 1}


def test_a_champions_defender_can_be_player_of_the_season():
    field = candidate(1, "defender", finish=1), candidate(2, goals=12, finish=0.2)
    assert winners(*field)[awards.PLAYER] == 1


def test_the_team_of_the_season_is_a_whole_side():
    field = [candidate(at, position) for at, position in enumerate([*awards.TEAM] * 5)]
    team = [
        each.winner.position for each in awards.judge(field) if each.title == awards.IN_THE_TEAM
    ]
    assert [team.count(position) for position in awards.TEAM] == [1, 4, 3, 3]


def test_the_best_manager_gained_most_places_on_his_seeding():
    assert awards.best_managed([(1, 1), (4, 2), (2, 3), (3, 4)]) == 1
