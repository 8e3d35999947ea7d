from random import Random

from leagues.rules.names import invent_name, surname


def test_no_two_team_mates_share_a_surname():
    random, squad = Random(1), []
    for _ in range(60):
        squad.append(invent_name(random, squad))
    assert len(set(map(surname, squad))) == 60
